#include "referee/seats/links.hpp"

#include <fmt/core.h>

#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/play/offers.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {
namespace {

void revoke(Draft& draft, Seat& seat) {
  ++seat.generation;
  seat.link_origin = {};
  seat.claim = seat.address = seat.pending_address = std::nullopt;
  remove_webhook(seat);
  seat.read_to.reset();
  for (Seat& invited : draft.game.seats) {
    const bool is_theirs = seat.role == Role::umpire
                               ? invited.role == Role::commander
                               : seat.role == Role::commander && invited.role == Role::member &&
                                     invited.side == seat.side;
    if (invited.is_open && is_theirs) end_invites_to(invited);
  }
  if (seat.role == Role::commander) drop_offers_of(draft, side_of(seat).value());
}

}  // namespace

Result<Seated, Error> replace_link(Draft& draft, const Access& access,
                                   const TokenRequest& request) {
  if (!draft.game.charter) return no_such_game();
  Seat& seat = draft.game.seat(access.seat);
  if (draft.game.admits(access)) {
    revoke(draft, seat);
    seat.claim = hashed(request.claim);
    const auto side = side_of(seat);
    draft.say(
        {viewer_of(seat), LineKind::table,
         fmt::format(
             "{} was replaced. The old one, and the links that it gave out, no longer work. "
             "Any mail address or webhook is removed.",
             side && draft.game.team(*side).size() > 1 ? "The link for the seat of " + seat.name
                                                       : "Your seat's link")});
  } else if (!claims(request, seat)) {
    return draft.game.refusal_of(access);
  }
  return hand_new_link(draft, seat, access);
}

Result<Seated, Error> reissue_link(Draft& draft, SeatId seat_id) {
  Seat& seat = draft.game.seat(seat_id);
  revoke(draft, seat);
  // Both are told, so that a host cannot quietly hand a seat to somebody else.
  draft.say(fmt::format("The host has made a new link for the seat of {}.", seat.name));
  return hand_token(draft, seat);
}

void vacate(Draft& draft, Side side) {
  revoke(draft, draft.game.commander(side));
  draft.game.commander(side).vacated = true;
}

void retire(Draft& draft, SeatId seat_id) {
  Seat& seat = draft.game.seat(seat_id);
  revoke(draft, seat);
  seat.role = Role::former;
  seat.side.reset();
  seat.rank = 0;
  if (std::exchange(seat.is_open, false)) seat.name.clear();
  seat.invite_origin = {};
  seat.formations.clear();
  draft.write(storage::NotesRow{draft.game.id(), seat_id, ""});
}

}  // namespace sealed
