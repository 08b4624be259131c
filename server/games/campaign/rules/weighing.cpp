#include "games/campaign/rules/weighing.hpp"

#include <algorithm>

namespace sealed::campaign {

/// The main body is the strongest stack on the map, if it is at least a third of all that is there.
Weight weight_of_a_blow(const Force& force, const std::vector<Counter>& counters) {
  std::int64_t total = 0;
  int strongest = 0;
  for (const auto& [place, stack] : force.stacks()) {
    total += force.strength_of(stack);
    strongest = std::max(strongest, force.strength_of(stack));
  }
  const std::int64_t strength = force.strength_of(counters);
  const bool is_main_body = strength > 0 && strength >= strongest && 3 * strength >= total;
  return is_main_body ? Weight::disaster : Weight::setback;
}

Weight weight_of_a_loss(const Setting& setting, Side side, Place place, std::optional<Side> owner) {
  if (setting[side].capital == place) return Weight::disaster;
  return owner == side ? Weight::setback : Weight::notable;
}

bool threatens_capital(const Setting& setting, const Force& force, const Sighting& enemy) {
  const auto capital = setting[enemy_of(enemy.side)].capital;
  if (!capital || !enemy.may_be_troops() || force.strength_of(force.stack_at(*capital)) > 0)
    return false;
  return enemy.place == capital || std::ranges::any_of(setting.exits[enemy.place], [&](Exit exit) {
           return exit.to == capital && setting[exit.route].admits(enemy.side, {});
         });
}

}  // namespace sealed::campaign
