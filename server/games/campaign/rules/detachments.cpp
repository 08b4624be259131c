#include "games/campaign/rules/detachments.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/files/names.hpp"

namespace sealed::campaign {

std::string name_after(const std::string& first, const Army& army) {
  const std::string stem = first.size() + 4 > longest_name ? "Detachment" : first;
  for (int number = 2;; ++number) {
    std::string name = fmt::format("{} {}", stem, number);
    // The first test is much the quicker, and nearly always enough.
    const auto has_it = [&](const CounterInfo& each) {
      return each.name == name && !each.has_joined_another;
    };
    if (std::ranges::none_of(army.counters, has_it) && !army.has_something_called(name))
      return name;
  }
}

void detach(const Detachment& detachment, Army& army, Force& force) {
  CounterInfo& parent = army.counters[detachment.from];
  CounterState state = force[detachment.from];
  const auto share_of = [&](int whole) {
    return static_cast<int>(std::int64_t{whole} * detachment.strength / state.strength);
  };
  CounterInfo info = parent;
  info.name = detachment.name.empty() ? name_after(parent.name, army) : detachment.name;
  info.id = id_from(info.name);
  if (info.origin.empty()) info.origin = parent.id;
  info.price.reset();
  info.at = {state.place.value()};
  parent.strength = std::max(parent.strength, state.strength);
  parent.strength -= info.strength = share_of(parent.strength);
  parent.carries -= info.carries = share_of(parent.carries);
  force[detachment.from].strength -= state.strength = detachment.strength;
  state.want.wasted = 0;
  force.counters.push_back(state);
  army.counters.push_back(std::move(info));
  army.call_the_roll();
}

void join(const Joining& joining, Army& army, Force& force) {
  CounterInfo& part = army.counters[joining.counter];
  CounterInfo& whole = army.counters[joining.to];
  const CounterState joiner = force[joining.counter];
  CounterState& state = force[joining.to];
  const int food =
      std::min(rations_left(part, joiner).value_or(0), rations_left(whole, state).value_or(0));
  whole.strength += part.strength;
  whole.carries += part.carries;
  whole.speed = std::min(whole.speed, part.speed);
  whole.sight = std::min(whole.sight, part.sight);
  whole.scout = whole.scout && part.scout;
  if (whole.rations || part.rations)
    whole.rations = std::min(whole.rations.value_or(0), part.rations.value_or(0));
  part.has_joined_another = true;
  state.strength += joiner.strength;
  state.want = {whole.rations.value_or(0) - food, state.want.wasted + joiner.want.wasted};
  state.hungry = state.hungry || joiner.hungry;
  state.tired = state.tired || joiner.tired;
  state.aboard = state.aboard || joiner.aboard;
  state.debt = std::max(state.debt, joiner.debt);
  // Or else those who must go back the way they came could join those who need not.
  if (joiner.is_newcomer && !state.is_newcomer)
    std::tie(state.is_newcomer, state.came_by, state.arrived) =
        std::tie(joiner.is_newcomer, joiner.came_by, joiner.arrived);
  const auto has_both = [&](const Column& column) {
    return includes(column.counters, joining.counter) && includes(column.counters, joining.to);
  };
  if (std::ranges::none_of(force.columns, has_both)) force.halt({joining.to});
  force.remove({joining.counter});
  army.call_the_roll();
}

void reorganise(const Order& order, Army& army, Force& force) {
  for (const Detachment& each : order.detachments) detach(each, army, force);
  for (const Joining& each : order.joinings) join(each, army, force);
  for (const auto& [counter, group] : order.attachments) army.counters[counter].group = group;
  army.call_the_roll();
}

}  // namespace sealed::campaign
