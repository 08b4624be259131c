#include "games/campaign/rules/supply.hpp"

#include <algorithm>

#include "games/campaign/rules/supply_lines.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {

std::vector<Place> places_with_troops(const Force& force) {
  std::vector<Place> places;
  for (const CounterState& each : force.counters) {
    if (each.place && each.strength > 0) places.push_back(*each.place);
  }
  return places;
}

void suffer_attrition(const Arbiter& arbiter) {
  // Troops that waste away still cut the enemy's line this turn.
  const BySide<std::vector<Place>> troops{{places_with_troops(arbiter.force(Side::first)),
                                           places_with_troops(arbiter.force(Side::second))}};
  const int attrition = arbiter.setting.rules.attrition;
  for (const Side side : both_sides) {
    // With no attrition there is only the report to make.
    if (!(arbiter.is_heard() ? arbiter.setting.traces_supply(side)
                             : arbiter.setting.needs_supply(side)))
      continue;
    const SupplyLines lines(arbiter.setting, side, arbiter.campaign.owners, troops[enemy_of(side)]);
    Force& force = arbiter.force(side);
    const Force fed{force.counters, {}};
    std::vector<Counter> wasted_away;
    for (auto [place, hungry] : force.stacks()) {
      std::erase_if(hungry, [&](Counter counter) { return force[counter].strength == 0; });
      if (hungry.empty() || lines.reach(place)) continue;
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
