#include "games/campaign/rules/supply.hpp"

#include <algorithm>

#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/ways.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

ByPlace<bool> places_in_supply(const Setting& setting, Side side, const Owners& owners,
                               ByPlace<bool> enemy_troops) {
  ByPlace<bool> blocked = std::move(enemy_troops);
  for (const Place place : owners.numbers()) {
    if (owners[place] == enemy_of(side)) blocked[place] = true;
  }
  std::vector<Place> depots = setting[side].depots;
  std::erase_if(depots, [&](Place depot) { return owners[depot] != side; });
  const Ways lines(setting, depots, {.side = side, .blocked = &blocked});
  ByPlace<bool> supplied(owners.size());
  for (const Place place : owners.numbers()) {
    supplied[place] =
        lines.reach(place) &&
        lines.costs()[place] <= setting.rules.supply_range.value_or(Ways::out_of_reach);
  }
  return supplied;
}

void suffer_attrition(const Arbiter& arbiter) {
  const Census census = census_of(arbiter.campaign);
  const int attrition = arbiter.setting.rules.attrition;
  for (const Side side : both_sides) {
    // With no attrition there is only the report to make.
    if (!(arbiter.is_heard() ? arbiter.setting.traces_supply(side)
                             : arbiter.setting.needs_supply(side)))
      continue;
    ByPlace<bool> enemy_troops;
    for (const Presence& enemy : census[enemy_of(side)]) enemy_troops.push_back(enemy.troops > 0);
    const ByPlace<bool> supplied =
        places_in_supply(arbiter.setting, side, arbiter.campaign.owners, std::move(enemy_troops));
    Force& force = arbiter.force(side);
    const Force fed{force.counters, {}};
    std::vector<Counter> wasted_away;
    for (auto [place, hungry] : force.stacks()) {
      std::erase_if(hungry, [&](Counter counter) { return force[counter].strength == 0; });
      if (supplied[place] || hungry.empty()) continue;
      if (attrition == 0) {
        arbiter.tell(Audience::only(side), LineKind::event, Weight::notable,
                     "Out of supply at {}: {}.", arbiter.name(place),
                     counters_in_words(arbiter.army(side), hungry));
        continue;
      }
      const int before = force.strength_of(hungry);
      for (const Counter counter : hungry) {
        force[counter].strength -= std::min(attrition, force[counter].strength);
        if (force[counter].strength == 0) wasted_away.push_back(counter);
      }
      arbiter.report(secret_mark(Deed::starved, side, {place}, hungry), Weight::setback,
                     "Out of supply at {}, {} lost {}.", arbiter.name(place),
                     counters_in_words(arbiter.army(side), hungry),
                     before - force.strength_of(hungry));
    }
    if (wasted_away.empty()) continue;
    force.remove(wasted_away);
    arbiter.tell(Audience::only(side), LineKind::event, weight_of_a_blow(fed, wasted_away),
                 "Nothing was left of {}.", counters_in_words(arbiter.army(side), wasted_away));
  }
}

}  // namespace sealed::campaign
