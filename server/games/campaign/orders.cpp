#include "games/campaign/orders.hpp"

#include <algorithm>
#include <iterator>

namespace sealed::campaign {
namespace {

const Column* column_of_just(const std::vector<Counter>& counters, const Force& force) {
  const auto found = std::ranges::find(force.columns, counters, &Column::counters);
  return found == force.columns.end() ? nullptr : &*found;
}

/// Halting, changing course or splitting off forfeits it.
int payment_kept_by(const March& march, const Force& force) {
  const Column* before = column_of_just(march.counters, force);
  return before != nullptr && before->way.at(0) == march.way.at(0) ? before->paid : 0;
}

void give_standing_orders(const Order& order, Force& force) {
  if (order.on_contact) {
    force.on_contact = *order.on_contact;
    for (CounterState& each : force.counters) each.on_contact.reset();
  }
  for (const auto& [counter, answer] : order.on_contact_for)
    force[counter].on_contact = answer == force.on_contact ? std::nullopt : std::optional(answer);
}

}  // namespace

const Column* column_making(const March& march, const Force& force) {
  const Column* before = column_of_just(march.counters, force);
  return before != nullptr && before->way == march.way ? before : nullptr;
}

Answer answer_at(Place place, const Order& order, const Force& force) {
  const auto given = order.answers.find(place);
  if (given != order.answers.end()) return given->second;
  return {force.standing_order_at(place) == OnContact::retreat};
}

std::vector<Counter> halt_the_leaderless(const Setting& setting, const Army& army, Force& force) {
  std::vector<Counter> halted;
  for (const Column& column : force.columns) {
    if (setting.rules.leaders_needed && army.are_leaderless(column.counters))
      halted.insert(halted.end(), column.counters.begin(), column.counters.end());
  }
  force.halt(halted);
  return halted;
}

std::vector<Counter> give_order(const Setting& setting, const Army& army, const Order& order,
                                Force& force) {
  for (const auto& [counter, place] : order.deployments) force[counter].due_at = place;
  give_standing_orders(order, force);

  std::vector<Column> begun;
  std::vector<Counter> leaving = order.halts;
  for (const March& march : order.marches) {
    begun.push_back({march.counters, march.way, payment_kept_by(march, force)});
    leaving.insert(leaving.end(), march.counters.begin(), march.counters.end());
  }
  force.halt(leaving);
  std::ranges::move(begun, std::back_inserter(force.columns));
  std::ranges::sort(force.columns, {}, [](const Column& column) { return column.counters.at(0); });
  return halt_the_leaderless(setting, army, force);
}

}  // namespace sealed::campaign
