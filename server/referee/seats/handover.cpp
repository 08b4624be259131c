#include "referee/seats/handover.hpp"

#include <fmt/core.h>

#include "referee/clock/deadlines.hpp"
#include "referee/game/once.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/umpire.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/links.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {
namespace {

Result<SeatId, Error> replace_commander(Draft& draft, Side side, Successor successor) {
  HostedGame& game = draft.game;
  const SeatId old = game.commander(side).seat;
  const auto opened = open_seat(draft, Role::commander, side);
  if (!opened) return opened;
  // The dice were settled with it.
  game.seat(*opened).entropy = game.seat(old).entropy;
  retire(draft, old);
  for (Part& part : game.books.sealing.parts) {
    if (part.keeper == old) part.keeper = *opened;
  }
  if (successor == Successor::computer) {
    for (const Seat* each : game.team(side)) {
      if (each->seat != *opened) retire(draft, each->seat);
    }
    Seat& seat = game.seat(*opened);
    seat.name = computer_name;
    seat.computer = true;
    seat.is_open = false;
    if (game.status() == Status::inviting) begin_if_all_are_seated(draft);
  }
  for (const Headquarters hq : game.info().headquarters_of(side)) {
    if (rank_of(hq) == 0 || successor == Successor::computer) restart_clock(draft, hq);
  }
  return opened;
}

Acked hand_over(Draft& draft, const HandOverRequest& request) {
  HostedGame& game = draft.game;
  const bool has_begun = game.status() != Status::inviting;
  if (MaybeError error = has_begun ? check_playing(game) : std::nullopt) return std::move(*error);
  const auto side = game.info().side_named(request.side);
  if (!side) return Error{ErrorCode::bad_request, side.error()};
  const Seat old = game.commander(*side);
  const bool to_computer = request.to == Successor::computer;
  if (to_computer && old.computer)
    return Error{ErrorCode::stale_step, "The computer has that seat already."};
  if (MaybeError error = count_act(game.books)) return std::move(*error);
  const std::string deed = fmt::format(
      "The umpire gives the {} side{} to {}.", game.charter->side(*side).name,
      old.is_open ? ""
                  : fmt::format(", which {} commanded,", old.computer ? "the computer" : old.name),
      to_computer ? "the computer" : "a newcomer");
  if (has_begun) {
    tell_both_sides(draft, deed);
  } else {
    draft.say(deed);
  }
  const auto successor = replace_commander(draft, *side, request.to);
  if (!successor) return successor.error();
  return Ack{.id = request.id, .member = number_of(*successor)};
}

}  // namespace

Acked perform(Draft& draft, SeatId seat, const HandOverRequest& request) {
  return with_invite(
      draft, once(draft, seat, "hand over", request, [&] { return hand_over(draft, request); }));
}

}  // namespace sealed
