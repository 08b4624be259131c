#include "games/campaign/rules/forced_marches.hpp"

#include <algorithm>

#include "games/campaign/wording.hpp"

namespace sealed::campaign {

int haste_of(const Setting& setting, const Force& force, const Column& column) {
  const auto is_tired = [&](Counter each) { return force[each].tired; };
  return column.forced && std::ranges::none_of(column.counters, is_tired)
             ? setting.rules.forced_march
             : 0;
}

int press_on(const Arbiter& arbiter, Side side, Column& column) {
  Force& force = arbiter.force(side);
  const int haste = haste_of(arbiter.setting, force, column);
  column.forced = false;
  if (haste == 0) return 0;
  for (const Counter counter : column.counters) force[counter].tired = true;
  arbiter.tell(Audience::only(side), LineKind::event, Weight::routine, "A forced march tired {}.",
               counters_in_words(arbiter.army(side), column.counters));
  return haste;
}

void rest(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    std::vector<Counter> rested;
    for (const Counter counter : arbiter.force(side).counters.numbers()) {
      CounterState& state = arbiter.force(side)[counter];
      if (!state.tired || state.has_marched || state.has_fought) continue;
      state.tired = false;
      rested.push_back(counter);
    }
    if (!rested.empty())
      arbiter.tell(Audience::only(side), LineKind::event, Weight::routine,
                   "No longer tired, after a rest: {}.",
                   counters_in_words(arbiter.army(side), rested));
  }
}

}  // namespace sealed::campaign
