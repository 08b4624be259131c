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

}  // namespace

const Column* column_making(const March& march, const Force& force) {
  const Column* before = column_of_just(march.counters, force);
  return before != nullptr && before->way == march.way ? before : nullptr;
}

void give_order(const Setting& setting, const Army& army, const Order& order, Force& force) {
  for (const auto& [counter, place] : order.deployments) force[counter].due_at = place;
  force.on_contact = order.on_contact.value_or(force.on_contact);

  std::vector<Column> begun;
  std::vector<Counter> leaving = order.halts;
  for (const March& march : order.marches) {
    begun.push_back({march.counters, march.way, payment_kept_by(march, force)});
    leaving.insert(leaving.end(), march.counters.begin(), march.counters.end());
  }
  force.halt(leaving);
  std::ranges::move(begun, std::back_inserter(force.columns));
  std::erase_if(force.columns, [&](const Column& column) {
    return setting.rules.leaders_needed && army.are_leaderless(column.counters);
  });
  std::ranges::sort(force.columns, {}, [](const Column& column) { return column.counters.at(0); });
}

}  // namespace sealed::campaign
