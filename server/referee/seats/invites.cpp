#include "referee/seats/invites.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/armies_known.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/parts/teammates.hpp"
#include "referee/play/views.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {
namespace {

/// Those that the umpire can invite somebody to: both, or the one that is named.
Result<std::vector<Side>, Error> empty_sides(const HostedGame& game, const std::string& named) {
  const auto only = game.info().side_named(named);
  if (!named.empty() && !only) return Error{ErrorCode::bad_request, only.error()};
  std::vector<Side> sides;
  for (const Side side : both_sides) {
    if (game.commander(side).is_open && (!only || side == *only)) sides.push_back(side);
  }
  if (sides.empty()) return invite_used();
  return sides;
}

void take_open_seat(Draft& draft, Seat& seat, const JoinRequest& request) {
  HostedGame& game = draft.game;
  const Headquarters hq = headquarters_of(seat).value();
  const Side side = side_of(hq);
  seat.is_open = false;
  seat.name = request.name;
  seat.claim = hashed(request.claim);
  if (seat.role == Role::member) {
    const std::vector<std::string> groups = formations_of(game, seat);
    draft.say({Audience::only(side), LineKind::table,
               fmt::format("{} joins the {} side{}.", seat.name, game.charter->side(side).name,
                           groups.empty() ? "" : ", and commands " + list_in_words(groups))});
    return seat.rank > 0 ? restart_clock(draft, hq) : share_again(draft, hq, seat.seat);
  }
  notify_umpire(draft, Occasion::news);
  if (game.status() == Status::inviting) {
    seat.entropy = entropy_in(game, {request.entropy});
    return begin_if_all_are_seated(draft);
  }
  draft.say(
      {Audience::everyone(), LineKind::table,
       fmt::format("{} now commands the {} side.", seat.name, game.charter->side(side).name)});
  restart_clock(draft, hq);
}

MaybeError check_open(const HostedGame& game, const Access& invite) {
  if (!game.admits(invite)) return invite_withdrawn();
  if (!game.books.terms.declined.empty() && game.seat(invite.seat).role == Role::commander)
    return Error{ErrorCode::invite_used,
                 fmt::format("{} has declined this pairing, so there will be no game.",
                             game.books.terms.declined.front())};
  if (!game.seat(invite.seat).is_open)
    return Error{ErrorCode::invite_used,
                 "This invite has been used. If the seat is yours, open it from the browser or the "
                 "seat link that you joined with."};
  if (game.status() != Status::over) return std::nullopt;
  return Error{ErrorCode::game_over, "This game is over, so nobody can join it."};
}

/// Why a commander has no opponent to invite, if he has none.
MaybeError check_inviting(const HostedGame& game, SeatId seat) {
  if (game.umpire() != nullptr)
    return Error{ErrorCode::forbidden, "The umpire hands out the invites to this game."};
  if (game.status() == Status::inviting && (game.books.terms.paired || game.books.terms.kept_for))
    return Error{ErrorCode::invite_used,
                 "The other seat is kept for somebody, and needs no invite."};
  if (game.has_commander(enemy_of(game.side_of(seat)))) return invite_used();
  return std::nullopt;
}

}  // namespace

Result<Invitation, Error> invitation_to(storage::Reader& reader, const HostedGame& game,
                                        const Access& invite) {
  const Seat& seat = game.seat(invite.seat);
  Terms terms = terms_of(game);
  terms.armies_known = armies_known_now(reader, game);
  if (invite.kind == TokenKind::open_seat) {
    if (MaybeError error = check_open(game, invite)) return std::move(*error);
    return Invitation{terms, game.charter->side(side_of(seat).value()).id, name_of(seat.role),
                      formations_of(game, seat), game.status() != Status::inviting};
  }
  const Side open = enemy_of(side_of(seat).value());
  if (game.has_commander(open)) return invite_used();
  if (!game.admits(invite)) return invite_withdrawn();
  return Invitation{terms, game.charter->side(open).id};
}

Result<Seated, Error> join_game(Draft& draft, const Access& invite, const JoinRequest& request) {
  if (!draft.game.charter) return no_such_game();
  if (draft.game.suspended) return game_suspended();
  const TokenRequest wish{request.entropy, request.claim};
  if (invite.kind == TokenKind::open_seat) {
    Seat& seat = draft.game.seat(invite.seat);
    if (!draft.game.admits(invite) || !claims(wish, seat)) {
      if (MaybeError error = check_open(draft.game, invite)) return std::move(*error);
      take_open_seat(draft, seat, request);
    }
    // A member shares the secrets of whoever made the invite. A commander has a side of his own.
    draft.origin = seat.invite_origin =
        seat.role == Role::member ? invite.origin : storage::Origin{};
    return invite.device ? hand_new_link(draft, seat, invite) : hand_token(draft, seat);
  }
  const Side side = enemy_of(draft.game.side_of(invite.seat));
  if (!draft.game.has_commander(side)) {
    if (!draft.game.admits(invite)) return invite_withdrawn();
    sit(draft, side, request.name, wish);
  } else if (!claims(wish, draft.game.commander(side))) {
    return invite_used();
  }
  return hand_token(draft, draft.game.commander(side));
}

Result<NewInvites, Error> invite_again(Draft& draft, SeatId seat, const std::string& side) {
  const HostedGame& game = draft.game;
  if (game.seat(seat).role == Role::umpire) {
    const auto sides = empty_sides(game, side);
    if (!sides) return sides.error();
    NewInvites given;
    for (const Side each : *sides)
      given.invites[game.charter->side(each).id] =
          draft.issue(TokenKind::open_seat, game.commander(each).seat);
    return given;
  }
  if (MaybeError error = check_inviting(game, seat)) return std::move(*error);
  return NewInvites{draft.issue(TokenKind::invite, seat)};
}

Acked withdraw_invites(Draft& draft, SeatId seat, const std::string& side) {
  HostedGame& game = draft.game;
  if (game.seat(seat).role != Role::umpire) {
    if (MaybeError error = check_inviting(game, seat)) return std::move(*error);
    if (game.books.terms.listed)
      return Error{ErrorCode::forbidden,
                   "Anybody at the club can take this challenge. To withdraw it, cancel the game."};
    game.seat(seat).uninvited = true;
    draft.write(storage::InvitesWithdrawn{game.id(), seat});
    return Ack{};
  }
  const auto sides = empty_sides(game, side);
  if (!sides) return sides.error();
  for (const Side each : *sides) end_invites_to(game.commander(each));
  return Ack{};
}

Acked with_invite(Draft& draft, Acked ack) {
  if (!ack) return ack;
  const Seat& seat = draft.game.seat(SeatId{ack->member.value()});
  if (seat.is_open) ack->invite = draft.issue(TokenKind::open_seat, seat.seat);
  ack->member = member_number(seat);
  return ack;
}

void end_invites_to(Seat& open) {
  ++open.generation;
  open.uninvited = true;
}

}  // namespace sealed
