#include "games/campaign/force.hpp"

#include <algorithm>
#include <limits>

#include "games/campaign/rules/transports.hpp"

namespace sealed::campaign {

std::vector<OnContact> standing_orders_in(const Setting& setting) {
  std::vector orders{OnContact::ask, OnContact::stand, OnContact::retreat};
  if (setting.uses.forts) orders.push_back(OnContact::shelter);
  return orders;
}

std::vector<Counter> Force::stack_at(Place place) const {
  std::vector<Counter> stack;
  for (const Counter counter : counters.numbers()) {
    if (counters[counter].place == place) stack.push_back(counter);
  }
  return stack;
}

std::vector<Counter> Force::garrison_of(Place place) const {
  std::vector<Counter> stack = stack_at(place);
  std::erase_if(stack, [&](Counter each) { return !counters[each].inside; });
  return stack;
}

std::vector<Counter> Force::outside_at(Place place) const {
  std::vector<Counter> stack = stack_at(place);
  std::erase_if(stack, [&](Counter each) { return counters[each].inside; });
  return stack;
}

std::map<Place, std::vector<Counter>> Force::stacks() const {
  std::map<Place, std::vector<Counter>> all;
  for (const Counter counter : counters.numbers()) {
    if (const auto place = counters[counter].place) all[*place].push_back(counter);
  }
  return all;
}

int Force::strength_of(const std::vector<Counter>& some) const {
  int strength = 0;
  for (const Counter counter : some) strength += counters[counter].strength;
  return strength;
}

int Force::debt_of(const std::vector<Counter>& some) const {
  int debt = 0;
  for (const Counter counter : some) debt = std::max(debt, counters[counter].debt);
  return debt;
}

OnContact Force::standing_order_at(Place place) const {
  std::optional<OnContact> agreed;
  for (const CounterState& each : counters) {
    if (each.place != place || each.inside) continue;
    const OnContact own = each.on_contact.value_or(on_contact);
    if (agreed.value_or(own) != own) return OnContact::ask;
    agreed = own;
  }
  return agreed.value_or(on_contact);
}

bool Force::is_marching(Counter counter) const {
  return std::ranges::any_of(
      columns, [&](const Column& column) { return includes(column.counters, counter); });
}

bool Force::is_shut_in(const Column& column) const {
  return std::ranges::any_of(column.counters, [&](Counter each) { return counters[each].inside; });
}

void Force::halt(const std::vector<Counter>& some) {
  if (some.empty()) return;
  ByCounter<bool> halted(counters.size());
  for (const Counter counter : some) halted[counter] = true;
  for (Column& column : columns)
    std::erase_if(column.counters, [&](Counter counter) -> bool { return halted[counter]; });
  std::erase_if(columns, [](const Column& column) { return column.counters.empty(); });
}

void Force::remove(const std::vector<Counter>& some) {
  halt(some);
  for (const Counter counter : some) counters[counter] = {};
}

std::optional<int> least_rations(const Army& army, const Force& force,
                                 const std::vector<Counter>& some) {
  std::optional<int> least;
  for (const Counter counter : some) {
    if (const auto left = rations_left(army[counter], force[counter]))
      least = std::min(*left, least.value_or(*left));
  }
  return least;
}

int speed_of(const Setting& setting, const Army& army, const Force& force,
             const std::vector<Counter>& some, int change) {
  const bool sails = setting.uses.transports && are_carried(army, force, some);
  int slowest = std::numeric_limits<int>::max() / 2;
  for (const Counter counter : some) {
    const CounterInfo& info = army[counter];
    if (info.speed == 0) return 0;
    if (sails && info.kind != Kind::ship) continue;
    slowest =
        std::min(slowest, info.speed + (force[counter].hungry ? setting.rules.hungry_speed : 0));
  }
  return std::max(1, slowest + change);
}

}  // namespace sealed::campaign
