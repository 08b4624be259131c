#include "games/campaign/computer/bodies.hpp"

#include <algorithm>
#include <iterator>

namespace sealed::campaign {
namespace {

/// Troops follow the leader of their own group, or else the first. Ships and soldiers cannot share
/// one.
std::vector<std::vector<Counter>> commands_in(const Army& army, const std::vector<Counter>& leaders,
                                              const std::vector<Counter>& troops) {
  std::vector<std::vector<Counter>> commands;
  commands.reserve(leaders.size());
  for (const Counter leader : leaders) commands.push_back({leader});
  for (const Counter counter : troops) {
    const auto can_join = [&](const std::vector<Counter>& command) {
      const Kind last = army[command.back()].kind;
      return !is_troops(last) || (last == Kind::ship) == (army[counter].kind == Kind::ship);
    };
    const auto is_own = [&](const std::vector<Counter>& command) {
      return army[command[0]].kind == Kind::leader &&
             army[command[0]].group == army[counter].group && can_join(command);
    };
    auto command = std::ranges::find_if(commands, is_own);
    if (command == commands.end()) command = std::ranges::find_if(commands, can_join);
    if (command == commands.end()) command = commands.emplace(commands.end());
    command->push_back(counter);
  }
  std::erase_if(commands, [&](const auto& command) { return army.troops_among(command).empty(); });
  return commands;
}

std::vector<std::vector<Counter>> parts_of_stack(const View& seen, Place place,
                                                 const std::vector<Counter>& stack) {
  const Army& army = seen.army();
  std::vector<Counter> leaders;
  std::vector<Counter> decoys;
  std::vector<Counter> troops;
  std::vector<std::vector<Counter>> parts;
  for (const Counter counter : stack) {
    const Kind kind = army[counter].kind;
    if (is_fixed(seen, counter)) {
      if (is_troops(kind)) parts.push_back({counter});
      continue;
    }
    (kind == Kind::leader ? leaders : kind == Kind::decoy ? decoys : troops).push_back(counter);
  }
  if (!decoys.empty()) parts.push_back(decoys);
  if (!seen.setting->rules.leaders_needed) {
    for (const Counter counter : troops) parts.push_back({counter});
    return parts;
  }
  if ((*seen.setting)[seen.side()].capital == place && troops.size() > 1) {
    const Counter garrison =
        std::ranges::min(troops, {}, [&](Counter each) { return seen.force()[each].strength; });
    std::erase(troops, garrison);
    parts.push_back({garrison});
  }
  std::ranges::move(commands_in(army, leaders, troops), std::back_inserter(parts));
  return parts;
}

}  // namespace

bool is_fixed(const View& seen, Counter counter) {
  return seen.army()[counter].speed == 0 || seen.force()[counter].inside;
}

std::vector<Body> bodies_of(const View& seen, const Appraisal& appraisal) {
  const Army& army = seen.army();
  ByCounter<const Column*> columns(army.counters.size());
  for (const Column& column : seen.force().columns) {
    for (const Counter counter : column.counters) columns[counter] = &column;
  }
  std::vector<Body> bodies;
  for (const auto& [place, stack] : seen.force().stacks()) {
    for (const std::vector<Counter>& part : parts_of_stack(seen, place, stack)) {
      const bool is_stuck = is_fixed(seen, part[0]) ||
                            (seen.setting->rules.leaders_needed && army.are_leaderless(part));
      bodies.push_back({place, part, army.troops_among(part), appraisal.own_worth(part),
                        is_stuck ? 0 : speed_of(*seen.setting, army, seen.force(), part),
                        std::ranges::any_of(part, [&](Counter each) { return army[each].scout; }),
                        columns[part[0]]});
    }
  }
  return bodies;
}

bool is_on_its_way(const View& seen, const Column& column, const Ways& ways) {
  Place place = seen.force().place_of(column);
  int left = ways.cost_to(place);
  for (const Route route : column.way) {
    left -= (*seen.setting)[route].cost;
    place = (*seen.setting)[route].beyond(place);
  }
  return ways.cost_to(place) == left;
}

int turns_to(const View& seen, const Body& body, const Objective& objective) {
  if (body.place == objective.place) return 0;
  const Ways& ways = objective.ways_for(body.troops);
  if (body.speed == 0 || !ways.reach(body.place)) return Ways::out_of_reach;
  int cost = ways.cost_to(body.place) + seen.force().debt_of(body.counters);
  if (body.column != nullptr && is_on_its_way(seen, *body.column, ways)) cost -= body.column->paid;
  return (cost + body.speed - 1) / body.speed;
}

}  // namespace sealed::campaign
