#include "referee/seats/sitting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/limits.hpp"
#include "referee/game/armies_known.hpp"

namespace sealed {

std::optional<std::string> hashed(const std::optional<std::string>& claim) {
  return claim ? std::optional(hash_of(*claim)) : std::nullopt;
}

bool claims(const TokenRequest& request, const Seat& seat) {
  return request.claim && seat.claim == hashed(request.claim);
}

std::string entropy_in(const HostedGame& game, const TokenRequest& request) {
  return game.charter->seed ? "" : request.entropy.value_or("");
}

void begin_if_all_are_seated(Draft& draft) {
  HostedGame& game = draft.game;
  game.books.terms.expires = draft.now().running + limits::time_to_join.count();
  const auto is_seated = [&](Side side) {
    return game.has_commander(side) && !game.commander(side).is_open;
  };
  if (!std::ranges::all_of(both_sides, is_seated)) return;
  game.books.terms.expires.reset();
  Progress progress;
  game.match = Match::begin(*game.charter->ruleset, game.charter->settled(),
                            seeded_dice(game.seed()), progress);
  const auto commands = [&](Side each) {
    return fmt::format("{} commands the {} side.", game.commander(each).name,
                       game.charter->side(each).name);
  };
  const auto introduce = [&](std::string text) {
    draft.say(
        LogEntry{Audience::everyone(), LineKind::table, std::move(text)}.weighing(Weight::routine));
  };
  introduce(commands(Side::first) + " " + commands(Side::second));
  if (const Seat* umpire = game.umpire())
    introduce(umpire->name + " is the umpire, and sees everything.");
  say_who_knows_the_armies(draft);
  draft.record(std::move(progress));
}

void sit(Draft& draft, Side side, const std::string& name, const TokenRequest& request,
         bool computer) {
  draft.game.add_seat({.game = {},
                       .role = Role::commander,
                       .side = column_for(side),
                       .name = name,
                       .computer = computer,
                       .entropy = entropy_in(draft.game, request),
                       .claim = hashed(request.claim)});
  begin_if_all_are_seated(draft);
}

Seat seat_kept_for(Role role, Side side) {
  return {.game = {},
          .role = role,
          .side = column_for(side),
          .name = "a newcomer",
          .entropy = {},
          .claim = {},
          .is_open = true};
}

Seated hand_token(Draft& draft, const Seat& seat, const std::optional<std::string>& device) {
  return {.game = draft.game.id(),
          .side = draft.game.info().name_for(viewer_of(seat)),
          .token = draft.issue(TokenKind::seat, seat.seat, device),
          .member = member_number(seat)};
}

Seated hand_new_link(Draft& draft, Seat& seat, const Access& asked_with) {
  draft.origin = seat.link_origin = asked_with.origin;
  return hand_token(draft, seat, asked_with.device);
}

Result<SeatId, Error> open_seat(Draft& draft, Role role, Side side) {
  const SeatId seat = draft.game.add_seat(seat_kept_for(role, side)).seat;
  if (number_of(seat) / 2 < limits::seats_made) return seat;
  return Error{ErrorCode::too_large,
               fmt::format("This side has had its {} seats.", limits::seats_made)};
}

}  // namespace sealed
