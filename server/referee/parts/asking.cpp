#include <algorithm>

#include "referee/parts/parts.hpp"
#include "referee/parts/shares.hpp"

namespace sealed {

std::shared_ptr<const Perspective> perspective_of(const HostedGame& game, SeatId seat_id) {
  const Match& match = game.match.value();
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (!hq)
    return match.position().seen_by(seat.role == Role::umpire && match.at_table()
                                        ? viewer_of(match.umpires_voice())
                                        : viewer_of(seat));
  const Shares shares(game, *hq);
  return seat.role == Role::commander ? shares.reach(seat_id) : shares.own(keeper_for(game, seat));
}

bool is_asked(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (game.status() != Status::playing || seat.is_open) return false;
  const Match& match = game.match.value();
  if (!hq) return seat.role == Role::umpire && match.at_table();
  return match.asks(*hq) &&
         (!has_own_part(seat) || match.at_table() || Shares(game, *hq).concerns(seat_id));
}

bool is_awaited(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (game.status() != Status::playing || !hq || seat.is_open || !game.match.value().waits_for(*hq))
    return false;
  const Shares shares(game, *hq);
  if (!shares.is_divided()) return true;
  const SeatId keeper = keeper_for(game, seat);
  if (shares.part(keeper) != nullptr) return false;
  return shares.own(keeper)->has_a_say() ||
         (keeper == shares.commander() && shares.absent().empty());
}

std::optional<Part> part_of(const HostedGame& game, SeatId seat_id) {
  const Seat& seat = game.seat(seat_id);
  const auto hq = headquarters_of(seat);
  if (!hq || game.status() != Status::playing) return std::nullopt;
  const Shares shares(game, *hq);
  const SeatId keeper = keeper_for(game, seat);
  const Part* stored = shares.part(keeper);
  if (shares.is_divided()) return stored != nullptr ? std::optional(*stored) : std::nullopt;
  const auto& order = game.match.value().sealed(*hq);
  if (!order) return std::nullopt;
  Part part = stored != nullptr ? *stored : Part{keeper, keeper};
  part.text = order->text;
  part.words = order->words;
  return part;
}

std::optional<ReturnedOrder> returned_to(const HostedGame& game, SeatId seat) {
  if (!headquarters_of(game.seat(seat))) return std::nullopt;
  const auto found = std::ranges::find(game.books.sealing.returned,
                                       keeper_for(game, game.seat(seat)), &ReturnedPart::keeper);
  if (found == game.books.sealing.returned.end()) return std::nullopt;
  return static_cast<const ReturnedOrder&>(*found);
}

std::vector<SeatId> seats_on_sheet(const HostedGame& game, Side side, const BattleSheet& sheet) {
  const auto whole = game.match.value().position().seen_by(viewer_of(chief_of(side)));
  const auto has_troops = [&](const Remit& remit) {
    const std::vector<BattleSheet> sheets = whole->within(remit)->sheets();
    const auto same = std::ranges::find(sheets, sheet.id, &BattleSheet::id);
    return same != sheets.end() && std::ranges::any_of(same->forces, [&](const SheetForce& force) {
             return force.side == game.charter->side(side).id && !force.units.empty();
           });
  };
  std::vector<SeatId> seats;
  Remit rest;
  for (const Seat* seat : game.team(side)) {
    if (!has_own_part(*seat)) continue;
    rest.others.push_back(groups_of(*seat));
    if (has_troops({groups_of(*seat)})) seats.push_back(seat->seat);
  }
  if (seats.empty() || has_troops(rest)) seats.insert(seats.begin(), game.commander(side).seat);
  return seats;
}

ByHeadquarters<std::string> parts_so_far(const HostedGame& game) {
  ByHeadquarters<std::string> texts;
  for (const Headquarters hq : game.headquarters()) {
    const Shares shares(game, hq);
    if (!shares.is_divided() || !shares.any_is_in()) continue;
    if (const Checked<Order> order = shares.together()) texts[hq] = order->text;
  }
  return texts;
}

bool is_the_lasting_order(const Match& match, Headquarters hq, const std::string& text) {
  const std::string lasting = match.position().lasting_order(hq);
  if (lasting.empty()) return false;
  const Checked<Order> order = match.check(hq, lasting);
  return order && order->text == text;
}

}  // namespace sealed
