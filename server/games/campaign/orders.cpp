#include "games/campaign/orders.hpp"

#include <algorithm>
#include <iterator>

#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/transports.hpp"

namespace sealed::campaign {
namespace {

const Column* column_of_just(const std::vector<Counter>& counters, const Force& force) {
  const auto found = std::ranges::find(force.columns, counters, &Column::counters);
  return found == force.columns.end() ? nullptr : &*found;
}

/// Halting, changing course or splitting off forfeits it.
int payment_kept_by(const March& march, const Force& force) {
  const Column* before = column_of_just(march.counters, force);
  const bool goes_on = before != nullptr && !march.sets_out && before->way.at(0) == march.way.at(0);
  return goes_on ? before->paid : 0;
}

/// With rated leaders, every march has to set out, unless it is one that is under way.
Column column_for(const March& march, const Setting& setting, const Force& force, int turn) {
  Column column{march.counters, march.way,      payment_kept_by(march, force),
                std::nullopt,   march.sets_out, march.forced};
  if (const Column* same = column_making(march, force, turn)) {
    column.sets_out = same->sets_out;
  } else if (setting.uses.rated_leaders) {
    column.sets_out = march.sets_out.value_or(turn);
  }
  return column;
}

template <class Test>
std::vector<Counter> halt_if(Force& force, Test test) {
  std::vector<Counter> halted;
  for (const Column& column : force.columns) {
    if (test(column)) halted.insert(halted.end(), column.counters.begin(), column.counters.end());
  }
  force.halt(halted);
  return halted;
}

void give_standing_orders(const Order& order, Force& force) {
  if (order.on_contact) {
    force.on_contact = *order.on_contact;
    for (CounterState& each : force.counters) each.on_contact.reset();
  }
  for (const auto& [counter, answer] : order.on_contact_for)
    force[counter].on_contact = answer == force.on_contact ? std::nullopt : std::optional(answer);
  for (const auto& [counter, gives_it] : order.support) force[counter].keeps_out = !gives_it;
}

}  // namespace

const Column* column_making(const March& march, const Force& force, int turn) {
  const Column* before = column_of_just(march.counters, force);
  if (before == nullptr || before->way != march.way) return nullptr;
  const auto waits_for = before->waits_after(turn) ? before->sets_out : std::nullopt;
  return waits_for == march.sets_out ? before : nullptr;
}

Answer answer_at(Place place, const Order& order, const Force& force) {
  const auto given = order.answers.find(place);
  if (given != order.answers.end()) return given->second;
  if (order.tasks.contains({Job::sally, place})) return {};
  const OnContact standing = force.standing_order_at(place);
  return {.retreats = standing == OnContact::retreat, .shelters = standing == OnContact::shelter};
}

std::vector<Counter> halt_the_leaderless(const Setting& setting, const Army& army, Force& force) {
  return halt_if(force, [&](const Column& column) {
    return setting.rules.leaders_needed && army.are_leaderless(column.counters);
  });
}

std::vector<Counter> halt_the_stranded(const Setting& setting, const Army& army, Side side,
                                       Force& force) {
  return halt_if(force, [&](const Column& column) {
    const Troops troops = travelling_as(army, force, column.counters);
    const auto is_open = [&](Route route) { return setting[route].admits(side, troops); };
    return !std::ranges::all_of(column.way, is_open) ||
           speed_of(setting, army, force, column.counters) == 0;
  });
}

std::vector<Counter> give_order(const Setting& setting, const Army& army, const Order& order,
                                int turn, Force& force) {
  for (const auto& [counter, place] : order.deployments) force[counter].due_at = place;
  give_standing_orders(order, force);
  enlist_recruits(army, order, force);
  std::set<Task> tasks = order.tasks;
  tasks.insert(force.tasks.begin(), force.tasks.end());
  force.tasks.assign(tasks.begin(), tasks.end());

  std::vector<Column> begun;
  std::vector<Counter> leaving = order.halts;
  for (const March& march : order.marches) {
    begun.push_back(column_for(march, setting, force, turn));
    leaving.insert(leaving.end(), march.counters.begin(), march.counters.end());
  }
  force.halt(leaving);
  std::ranges::move(begun, std::back_inserter(force.columns));
  std::ranges::sort(force.columns, {}, [](const Column& column) { return column.counters.at(0); });
  return halt_the_leaderless(setting, army, force);
}

}  // namespace sealed::campaign
