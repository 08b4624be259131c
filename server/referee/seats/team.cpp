#include "referee/seats/team.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/clock/deadlines.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/once.hpp"
#include "referee/game/refusals.hpp"
#include "referee/parts/parts.hpp"
#include "referee/parts/teammates.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/links.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {

namespace {

Result<Formation, Error> formation_named(const std::vector<Formation>& all,
                                         const std::string& typed) {
  if (all.empty())
    return Error{ErrorCode::bad_request,
                 "This army has no groups to share out. Leave “groups” out, and any member can "
                 "seal the side’s order."};
  auto found = std::ranges::find(all, typed, &Formation::id);
  if (found == all.end())
    found = std::ranges::find_if(all, [spelt = spelling_of(typed)](const Formation& each) {
      return spelt == spelling_of(each.id) || spelt == spelling_of(each.name);
    });
  if (found != all.end()) return *found;
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Formation& each : all) names.push_back(each.name);
  return Error{ErrorCode::bad_request,
               fmt::format("Your army has no group called {}. Choose from {}.",
                           quoted_extract(typed), names_in_words(names, "or"))};
}

/// One that has nobody, or else the commander's.
Result<Headquarters, Error> headquarters_for(const HostedGame& game, Side side,
                                             const TeamRequest& request) {
  const auto hq = game.info().headquarters_named(
      game.charter->side(side).id + (request.headquarters ? "/" + *request.headquarters : ""));
  if (!hq) return Error{ErrorCode::bad_request, hq.error()};
  if (rank_of(*hq) == 0 || game.staff(*hq).empty()) return *hq;
  return Error{ErrorCode::bad_request,
               fmt::format("{} is given to {} already. Remove them first.",
                           game.info().about(*hq)->name, game.staff(*hq).front()->name)};
}

/// As a seat has them. `member` is the seat that they are for, if it exists yet.
Result<std::string, Error> formations_for(const HostedGame& game, Headquarters hq,
                                          const TeamRequest& request,
                                          std::optional<SeatId> member) {
  const Side side = side_of(hq);
  Remit::Groups ids;
  for (const std::string& typed : request.groups.value_or(Remit::Groups{})) {
    if (rank_of(hq) > 0)
      return Error{ErrorCode::bad_request,
                   "A general commands all that his headquarters has. Leave “groups” out."};
    const auto formation = formation_named(game.info().formations[side], typed);
    if (!formation) return formation.error();
    for (const Seat* other : game.team(side)) {
      if (other->seat != member && std::ranges::count(groups_of(*other), formation->id) > 0)
        return Error{ErrorCode::bad_request,
                     fmt::format("{} is given to {} already. Take it back first.", formation->name,
                                 other->name)};
    }
    if (std::ranges::count(ids, formation->id) == 0) ids.push_back(formation->id);
  }
  std::ranges::sort(ids);
  return fmt::format("{}", fmt::join(ids, " "));
}

/// The same refusal for the enemy's members as for nobody's, so that they cannot be counted.
MaybeError check_member(const HostedGame& game, SeatId by, SeatId member) {
  const auto own = side_of(game.seat(by));
  if (game.has_seat(member) && game.seat(member).role == Role::member &&
      (!own || own == side_of(game.seat(member))))
    return std::nullopt;
  return Error{ErrorCode::not_found,
               "Your team has no such member. They may have left it already."};
}

MaybeError check_not_over(const HostedGame& game) {
  return game.status() == Status::inviting ? std::nullopt : check_playing(game);
}

}  // namespace

Acked perform(Draft& draft, SeatId seat, const TeamRequest& request) {
  return with_invite(
      draft, once(draft, seat, "team", request, [&]() -> Acked {
        HostedGame& game = draft.game;
        const Side side = game.side_of(seat);
        if (MaybeError error = check_not_over(game)) return std::move(*error);
        if (std::ssize(game.team(side)) > limits::members)
          return Error{
              ErrorCode::too_large,
              fmt::format("A side can have {} members besides its commander, with those who are "
                          "invited. Remove one first.",
                          limits::members)};
        const auto hq = headquarters_for(game, side, request);
        if (!hq) return hq.error();
        const auto formations = formations_for(game, *hq, request, {});
        if (!formations) return formations.error();
        const auto opened = open_seat(draft, Role::member, side);
        if (!opened) return opened.error();
        game.seat(*opened).formations = *formations;
        game.seat(*opened).rank = rank_of(*hq);
        return Ack{.id = request.id, .member = number_of(*opened)};
      }));
}

Acked regroup(Draft& draft, SeatId by, SeatId member, const TeamRequest& request) {
  HostedGame& game = draft.game;
  if (MaybeError error = check_member(game, by, member)) return std::move(*error);
  if (MaybeError error = check_not_over(game)) return std::move(*error);
  if (request.headquarters)
    return Error{ErrorCode::bad_request,
                 "Nobody can move to another headquarters, since he would bring what he knows."};
  const Headquarters hq = game.headquarters_of(member);
  Seat& seat = game.seat(member);
  const auto formations =
      request.groups ? formations_for(game, hq, request, member) : seat.formations;
  if (!formations) return formations.error();
  if (std::exchange(seat.formations, *formations) != *formations && !seat.is_open) {
    draft.say({Audience::only(hq), LineKind::table,
               formations->empty()
                   ? fmt::format("{} no longer has a command of their own.", seat.name)
                   : fmt::format("{} now commands {}.", seat.name,
                                 list_in_words(formations_of(game, seat)))});
    share_again(draft, hq, member);
    notify(draft, member, is_awaited(game, member) ? Occasion::turn : Occasion::news);
  }
  return with_invite(draft, Ack{.id = request.id, .member = number_of(member)});
}

Acked remove_member(Draft& draft, SeatId by, SeatId member) {
  HostedGame& game = draft.game;
  const Role role = game.seat(by).role;
  if (MaybeError error = by == member ? std::nullopt : check_power(role, Power::manage))
    return std::move(*error);
  if (MaybeError error = check_member(game, by, member)) return std::move(*error);
  const Seat seat = game.seat(member);
  const Side side = game.side_of(member);
  const std::string deed =
      by == member ? fmt::format("{} leaves the team.", seat.name)
                   : fmt::format("{} removes {} from the {} side.",
                                 role == Role::umpire ? "The umpire" : game.seat(by).name,
                                 seat.name, game.charter->side(side).name);
  if (role == Role::umpire && game.status() == Status::playing)
    draft.record(umpires_act(deed, game.charter->side(side).id));
  drop_member(draft, member, deed);
  return Ack{};
}

void drop_member(Draft& draft, SeatId member, const std::string& words) {
  const Headquarters hq = draft.game.headquarters_of(member);
  const bool had_joined = !draft.game.seat(member).is_open;
  retire(draft, member);
  if (!had_joined) return;
  draft.say({Audience::only(side_of(hq)), LineKind::table, words});
  if (rank_of(hq) > 0) return restart_clock(draft, hq);
  share_again(draft, hq, member);
}

}  // namespace sealed
