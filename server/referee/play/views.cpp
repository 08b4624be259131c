#include "referee/play/views.hpp"

#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/parts/parts.hpp"
#include "referee/parts/teammates.hpp"
#include "referee/play/orders.hpp"

namespace sealed {
namespace {

std::optional<ProposedResult> shown(const Charter& charter,
                                    const std::optional<Proposal>& proposal) {
  if (!proposal) return std::nullopt;
  const Order& order = *proposal->order;
  return ProposedResult{proposal->is_verdict ? umpire_id : charter.side(proposal->by).id,
                        order.text, order.words, order.commands, proposal->is_quick()};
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
    const auto is_asked_of_it = [&](Headquarters hq) {
      return side_of(hq) == side && match.asks(hq);
    };
    if (std::ranges::any_of(match.headquarters(), is_asked_of_it))
      (match.waits_for_any_of(side) ? view.waiting_for : view.sealed_by)
          .push_back(charter.side(side).id);
  }
  if (match.at_table()) add_sheets(view, charter, match.results(), seen);
  if (const auto outcome = match.outcome()) view.outcome = named(*outcome, charter.ruleset->info());
}

/// A side's own team is no secret from it, nor either from the umpire.
void add_names_to_sheet(WaitingSheet& sheet, const HostedGame& game, const Seat& reader) {
  for (const Side side : both_sides) {
    if (game.team(side).size() == 1 || side_of(reader).value_or(side) != side) continue;
    const std::string& id = game.charter->side(side).id;
    for (const SeatId seat : seats_on_sheet(game, side, sheet))
      sheet.played_by[id].push_back(game.seat(seat).name);
    const auto enterer = game.books.play.entered_by.find(sheet.id);
    if (sheet.entry && sheet.entry->by == id && enterer != game.books.play.entered_by.end())
      sheet.entry->name = game.seat(enterer->second).name;
  }
}

void add_own_play(ViewMessage& view, const HostedGame& game, SeatId seat, const Perspective& seen) {
  const Match& match = game.match.value();
  view.can_mend = match.has_figures_to_mend();
  view.can_rewind = match.reveals() > 0 && !match.outcome();
  for (auto* sheets : {&view.sheets, &view.agreed_sheets}) {
    for (WaitingSheet& sheet : *sheets) add_names_to_sheet(sheet, game, game.seat(seat));
  }
  if (!is_asked(game, seat)) return;
  view.awaited = is_awaited(game, seat);
  Prompt prompt =
      match.prompt(headquarters_of(game.seat(seat)).value_or(match.umpires_voice()), seen);
  view.prompt = {step_of(game, seat),        std::move(prompt.title),
                 std::move(prompt.choices),  std::move(prompt.withheld),
                 std::move(prompt.default_), std::move(prompt.in_force)};
  if (auto part = part_of(game, seat)) {
    view.sealed = std::move(part->text);
    view.sealed_words = std::move(part->words);
    if (part->by != seat) view.sealer = game.seat(part->by).name;
  } else {
    view.returned = returned_to(game, seat);
  }
}

Umpiring umpiring_of(const HostedGame& game, SeatId umpire) {
  const RulesetInfo& info = game.info();
  const bool playing = game.status() == Status::playing;
  Umpiring umpiring{.reveals = playing ? game.match.value().reveals() : 0,
                    .rulings = info.takes_rulings};
  for (const Headquarters hq : game.headquarters()) {
    UmpiredSide& each = umpiring.sides[info.key_of(hq)];
    if (rank_of(hq) == 0) {
      each.team = teammates_in(game, side_of(hq), umpire);
      each.formations = info.formations[side_of(hq)];
    }
    const auto order = playing ? game.match.value().sealed(hq) : nullptr;
    if (!order) continue;
    each.sealed = order->text;
    each.sealed_words = order->words;
    if (info.takes_rulings) each.plan = game.match->position().seen_by(viewer_of(hq))->plan(*order);
  }
  return umpiring;
}

void add_offers(ViewMessage& view, const HostedGame& game) {
  for (const auto& [offer, by] : game.books.offers.open)
    view.offers[offer] = game.charter->side(by).id;
  if (const auto& target = game.books.offers.rewind_to;
      target && game.books.offers.open.contains(name_of(Offer::rewind)))
    view.rewind_to = target->words;
  const auto& rematch = game.books.terms.rematch;
  if (!rematch) return;
  view.rematch = {rematch->game, commitment_to(rematch->secret), {}};
  for (const Side side : both_sides) {
    if (rematch->agreed[side]) view.rematch->by.push_back(game.charter->side(side).id);
  }
}

std::vector<std::string> uninvited_sides(const HostedGame& game, const Seat& seat) {
  std::vector<std::string> sides;
  for (const Side side : both_sides) {
    if (game.has_commander(side) ? seat.role == Role::umpire && game.commander(side).is_open &&
                                       game.commander(side).uninvited
                                 : seat.uninvited)
      sides.push_back(game.charter->side(side).id);
  }
  return sides;
}

void add_seat(ViewMessage& view, const HostedGame& game, const Seat& seat,
              const Moment& reckoning) {
  view.name = seat.name;
  view.member = member_number(seat);
  view.uninvited = uninvited_sides(game, seat);
  add_offers(view, game);
  view.notices = notices_of(seat);
  view.clocks = clocks_of(game, seat, reckoning);
  view.paused = !view.clocks.empty() && game.books.clocks.value().paused;
  view.paused_by_umpire = view.paused && game.books.clocks.value().paused_by_umpire;
  if (const auto side = side_of(seat)) {
    view.news_from = game.books.log.news_from[game.headquarters_of(seat.seat)];
    view.team = teammates_in(game, *side, seat.seat);
    if (seat.rank == 0) view.formations = game.info().formations[*side];
  } else {
    view.umpiring = umpiring_of(game, seat.seat);
  }
}

/// There is no seat for a spectator, or at a headquarters that has nobody.
ViewMessage view_through(const HostedGame& game, Viewer viewer, const Seat* seat,
                         const Moment& reckoning) {
  const auto hq = headquarters_of(viewer);
  ViewMessage view;
  view.role = name_of(seat != nullptr ? seat->role : Role::spectator);
  static_cast<Terms&>(view) = terms_of(game);
  view.status = name_of(game.status());
  view.news = game.books.log.news[viewer];
  if (game.status() == Status::inviting) view.kept_for = game.books.terms.kept_for;
  if (viewer != Viewer::spectator) view.side = game.info().name_for(viewer);
  if (const HeadquartersInfo* about = hq ? game.info().about(*hq) : nullptr)
    view.headquarters = about->id;
  const bool sits = seat != nullptr && viewer != Viewer::spectator;
  if (sits) add_seat(view, game, *seat, reckoning);
  if (game.suspended || !game.match) return view;
  const auto seen =
      sits && hq ? perspective_of(game, seat->seat) : game.match->position().seen_by(viewer);
  add_public_play(view, *game.charter, *game.match, *seen);
  if (sits) add_own_play(view, game, seat->seat, hq ? *seen : *perspective_of(game, seat->seat));
  return view;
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
              game.books.terms.armies_known};
  for (const Seat& seat : game.seats) {
    if (seat.role == Role::umpire) terms.umpire = seat.name;
    if (seat.role == Role::commander && (!seat.is_open || game.books.log.events > 0 || seat.player))
      terms.players[charter.side(side_of(seat).value()).id] = {seat.name, seat.computer,
                                                               seat.is_open};
  }
  terms.listed = game.books.terms.listed;
  terms.paired = game.books.terms.paired;
  terms.declined = game.books.terms.declined;
  terms.own_armies = charter.definition.has_value();
  terms.level = game.books.terms.level;
  return terms;
}

ViewMessage view_for(const HostedGame& game, std::optional<SeatId> seat_id,
                     const Moment& reckoning) {
  const Seat* seat = seat_id ? &game.seat(*seat_id) : nullptr;
  return view_through(game, seat != nullptr ? viewer_of(*seat) : Viewer::spectator, seat,
                      reckoning);
}

ViewMessage view_as(const HostedGame& game, Viewer viewer, const Moment& reckoning) {
  const auto hq = headquarters_of(viewer);
  ViewMessage view = view_through(game, viewer, hq ? game.general(*hq) : nullptr, reckoning);
  view.notices.reset();
  return view;
}

}  // namespace sealed
