#include "referee/parts/teammates.hpp"

#include <algorithm>

#include "referee/parts/parts.hpp"

namespace sealed {

std::vector<Teammate> teammates_in(const HostedGame& game, Side side, SeatId viewer) {
  const std::vector<const Seat*> team = game.team(side);
  std::vector<Teammate> teammates;
  if (team.size() < 2) return teammates;
  for (const Seat* seat : team) {
    Teammate& each = teammates.emplace_back(Teammate{
        member_number(*seat), seat->name, seat->seat == viewer, seat->is_open, groups_of(*seat)});
    each.uninvited = seat->is_open && seat->uninvited;
    const Headquarters hq = game.headquarters_of(seat->seat);
    if (const HeadquartersInfo* about = game.info().about(hq)) each.headquarters = about->id;
    if (!Audience::only(hq).includes(viewer_of(game.seat(viewer)))) continue;
    each.awaited = is_awaited(game, seat->seat);
    const auto part = seat->is_open ? std::nullopt : part_of(game, seat->seat);
    // What somebody sealed who is not in the team, or no longer, is shown as the commander's.
    if (!part || seat->seat != (side_of(game.seat(part->by)) == side ? part->by : part->keeper))
      continue;
    each.sealed_words = part->words;
    each.plan = part->plan;
  }
  return teammates;
}

std::vector<std::string> formations_of(const HostedGame& game, const Seat& member) {
  if (member.rank > 0) return {game.info().about(headquarters_of(member).value())->name};
  const Remit::Groups groups = groups_of(member);
  std::vector<std::string> names;
  for (const Formation& each : game.info().formations[side_of(member).value()]) {
    if (std::ranges::count(groups, each.id) > 0) names.push_back(each.name);
  }
  return names;
}

}  // namespace sealed
