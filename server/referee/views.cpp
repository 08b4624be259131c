#include "referee/views.hpp"

#include "referee/deadlines.hpp"

namespace sealed {
namespace {

std::optional<ProposedResult> shown(const Charter& charter,
                                    const std::optional<Proposal>& proposal) {
  if (!proposal) return std::nullopt;
  const Order& order = *proposal->order;
  return ProposedResult{charter.side(proposal->by).id, order.text, order.words, order.commands,
                        proposal->is_quick()};
}

void add_sheets(ViewMessage& view, const Charter& charter, const Results& results,
                const Perspective& seen) {
  auto entry = results.entries().begin();
  for (BattleSheet& sheet : seen.sheets()) {
    (entry->agreed ? view.agreed_sheets : view.sheets)
        .push_back(
            {std::move(sheet), shown(charter, entry->proposal), shown(charter, entry->earlier)});
    if (!view.proposal && entry->is_pending()) view.proposal = view.sheets.back().entry;
    ++entry;
  }
  view.sheet = view.sheets.at(0);
}

void add_public_play(ViewMessage& view, const Charter& charter, const Match& match,
                     const Perspective& seen) {
  view.board = seen.board();
  for (const Side side : both_sides) {
    if (match.asks(side))
      (match.sealed(side) ? view.sealed_by : view.waiting_for).push_back(charter.side(side).id);
  }
  if (match.at_table()) add_sheets(view, charter, match.results(), seen);
  if (const auto outcome = match.outcome()) view.outcome = named(*outcome, charter.ruleset->info());
}

void add_own_play(ViewMessage& view, const Match& match, Side side, const Perspective& seen) {
  view.can_mend = match.can_mend();
  if (!match.asks(side)) return;
  Prompt prompt = match.prompt(side, seen);
  view.prompt = {match.step(side),           std::move(prompt.title),
                 std::move(prompt.choices),  std::move(prompt.withheld),
                 std::move(prompt.default_), std::move(prompt.in_force)};
  if (const auto& order = match.sealed(side)) {
    view.sealed = order->text;
    view.sealed_words = order->words;
  }
}

void add_offers(ViewMessage& view, const HostedGame& game) {
  for (const auto& [offer, by] : game.books.offers) view.offers[offer] = game.charter->side(by).id;
  const auto& rematch = game.books.rematch;
  if (!rematch) return;
  view.rematch = {rematch->game, commitment_to(rematch->secret), {}};
  for (const Side side : both_sides) {
    if (rematch->agreed[side]) view.rematch->by.push_back(game.charter->side(side).id);
  }
}

}  // namespace

Terms terms_of(const HostedGame& game) {
  const Charter& charter = *game.charter;
  Terms terms{charter.game,
              charter.scenario,
              charter.rules_version,
              charter.notable,
              {},
              charter.commitment,
              charter.key,
              charter.seed,
              charter.definition_hash,
              game.books.armies_known};
  for (const Seat& seat : game.seats) {
    if (seat.role == Role::commander)
      terms.players[charter.side(side_of(seat).value()).id] = {seat.name, seat.computer};
  }
  return terms;
}

ViewMessage view_for(const HostedGame& game, std::optional<SeatId> seat_id,
                     const Moment& reckoning) {
  const Viewer viewer = seat_id ? viewer_of(game.seat(*seat_id)) : Viewer::spectator;
  ViewMessage view;
  view.role = name_of(seat_id ? game.seat(*seat_id).role : Role::spectator);
  static_cast<Terms&>(view) = terms_of(game);
  view.status = name_of(game.status());
  if (game.status() == Status::inviting) view.kept_for = game.books.kept_for;
  const auto side = side_of(viewer);
  if (side) {
    view.side = game.charter->side(*side).id;
    view.news_from = game.books.news_from[*side];
    add_offers(view, game);
    const Seat& seat = game.seat(seat_id.value());
    view.notices = {
        seat.address, seat.pending_address, seat.webhook.has_value(), {}, seat.webhook_gone};
    if (seat.refused_address == seat.address || seat.refused_address == seat.pending_address)
      view.notices->refused_address = seat.refused_address;
    view.clocks = clocks_of(game, reckoning);
    view.paused = !view.clocks.empty() && game.books.clocks.value().paused;
  }
  if (game.suspended || !game.match) return view;
  const auto seen = game.match->position().seen_by(viewer);
  add_public_play(view, *game.charter, *game.match, *seen);
  if (side) add_own_play(view, *game.match, *side, *seen);
  return view;
}

}  // namespace sealed
