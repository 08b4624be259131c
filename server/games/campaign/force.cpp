#include "games/campaign/force.hpp"

#include <algorithm>
#include <limits>

namespace sealed::campaign {

std::vector<Counter> Force::stack_at(Place place) const {
  std::vector<Counter> stack;
  for (const Counter counter : counters.numbers()) {
    if (counters[counter].place == place) stack.push_back(counter);
  }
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
    if (each.place != place) continue;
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

int speed_of(const Army& army, const std::vector<Counter>& some, const Weather& weather) {
  int slowest = std::numeric_limits<int>::max() / 2;
  for (const Counter counter : some) slowest = std::min(slowest, army[counter].speed);
  return std::max(1, slowest + weather.speed);
}

}  // namespace sealed::campaign
