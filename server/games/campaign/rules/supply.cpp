#include "games/campaign/rules/supply.hpp"

#include <algorithm>

namespace sealed::campaign {

std::vector<Place> places_with_troops(const Force& force) {
  std::vector<Place> places;
  for (const CounterState& each : force.counters) {
    if (each.place && each.strength > 0 && !each.inside) places.push_back(*each.place);
  }
  return places;
}

Supply::Supply(const Campaign& campaign, Side side)
    : Supply(campaign.setting(), side, campaign.forces[side], campaign.owners, campaign.ground,
             places_with_troops(campaign.forces[enemy_of(side)])) {}

Supply::Supply(const Setting& setting, Side side, const Force& force, Owners owners,
               const Ground& ground, std::vector<Place> enemy_troops) {
  if (setting[side].depots.empty()) return;
  for (const CounterState& each : force.counters) {
    if (each.inside && !includes(besieged_, each.place) && includes(enemy_troops, each.place))
      besieged_.push_back(each.place.value());
  }
  // Besiegers who are no stronger than the garrison cannot close the roads.
  for (const Place fort : besieged_) {
    if (!ground[fort].is_invested()) std::erase(enemy_troops, fort);
  }
  lines_.emplace(setting, side, std::move(owners), ground, enemy_troops);
}

}  // namespace sealed::campaign
