#include "games/campaign/text/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/orders/order_text.hpp"
#include "games/campaign/text/commands.hpp"
#include "games/campaign/text/costs.hpp"
#include "games/campaign/text/endings.hpp"
#include "games/campaign/text/order_check.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/prompt.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

ByCounter<bool> counters_named_in(const Order& order, const Army& army) {
  ByCounter<bool> ordered(army.counters.size());
  for (const Counter counter : order.halts) ordered[counter] = true;
  for (const March& march : order.marches) {
    for (const Counter counter : march.counters) ordered[counter] = true;
  }
  return ordered;
}

/// Those with no other order whom a leader leaves behind: the rest of his group if any of its
/// troops are there, or else all of the stack.
std::vector<Counter> left_by(const View& seen, Counter leader, const ByCounter<bool>& ordered) {
  const Army& army = seen.army();
  std::vector<Counter> stack = seen.force().stack_at(seen.force()[leader].place.value());
  std::erase_if(stack, [&](Counter each) {
    return ordered[each] || !seen.commands(each) || army[each].speed == 0;
  });
  std::vector<Counter> group = stack;
  std::erase_if(group, [&](Counter each) { return army[each].group != army[leader].group; });
  return army[leader].group.empty() || army.troops_among(group).empty() ? stack : group;
}

/// A stack goes by its leader's name on the board, but in an order that is the man alone.
void remark_on_lone_leaders(const View& before, const View& seen, const Order& order,
                            Remarks& remarks) {
  const Army& army = seen.army();
  ByCounter<bool> ordered = counters_named_in(order, army);
  Order escorted = order;
  std::vector<Counter> escorts;
  for (March& march : escorted.marches) {
    const Counter leader = march.counters.at(0);
    if (march.counters.size() > 1 || army[leader].kind != Kind::leader) continue;
    const std::vector<Counter> left = left_by(seen, leader, ordered);
    if (army.troops_among(left).empty()) continue;
    remarks.notes.push_back(fmt::format("{} goes alone, without {}.", army[leader].name,
                                        counters_in_words(army, left)));
    for (const Counter counter : left) ordered[counter] = true;
    march.counters.insert(march.counters.end(), left.begin(), left.end());
    std::ranges::sort(march.counters);
    escorts.insert(escorts.end(), march.counters.begin(), march.counters.end());
  }
  if (escorts.empty()) return;
  const Commands commands = commands_for(before, escorted);
  if (check_order(before, commands))
    remarks.instead.push_back(
        {"March " + counters_in_words(army, escorts), write_order(commands, prompt_of(before))});
}

void note_shared_places(const View& seen, const Force& after, Remarks& remarks) {
  std::vector<Place> shared;
  for (const Column& column : after.columns) {
    const Place place = after.place_of(column);
    const Sighting* enemy = seen.sighting_at(place, enemy_of(seen.side()));
    if (enemy != nullptr && enemy->in_sight && !enemy->is_all_inside() &&
        !after.is_shut_in(column) && !includes(shared, place))
      shared.push_back(place);
  }
  if (!shared.empty())
    remarks.notes.push_back(
        fmt::format("The enemy is at {} too, so there will be a contact before anybody can leave.",
                    places_in_words(*seen.setting, shared)));
}

void note_the_unordered(const View& seen, const Order& order, const Force& after,
                        Remarks& remarks) {
  const Army& army = seen.army();
  const ByCounter<bool> ordered = counters_named_in(order, army);
  std::vector<Counter> carrying_on;
  std::vector<Counter> staying;
  for (const Counter counter : army.counters.numbers()) {
    const bool has_a_task = std::ranges::count(after.tasks, after[counter].place, &Task::place) > 0;
    if (has_a_task && !after.is_marching(counter)) continue;
    if (after[counter].place && seen.commands(counter) && !ordered[counter] &&
        army[counter].speed > 0)
      (after.is_marching(counter) ? carrying_on : staying).push_back(counter);
  }
  if (!carrying_on.empty())
    remarks.notes.push_back(
        fmt::format("Still marching: {}.", counters_in_words(army, carrying_on)));
  if (!staying.empty())
    remarks.notes.push_back(fmt::format("Staying put: {}.", counters_in_words(army, staying)));
}

}  // namespace

Remarks remarks_on(const View& before, const Order& order) {
  const Reorganised now(before, order);
  const View& seen = *now;
  Remarks remarks{.ending = ending_after(seen, order)};
  if (seen.stage != Stage::deployment && seen.stage != Stage::marches) return remarks;
  const OwnArmy after = army_after(seen, order);
  if (empties_capital(seen, after.force)) {
    const Setting& setting = *seen.setting;
    remarks.warnings.push_back(fmt::format("This leaves no troops at {}, your capital.",
                                           setting[setting[seen.side()].capital.value()].name));
  }
  if (seen.stage == Stage::deployment) return remarks;
  remark_on_lone_leaders(before, seen, order, remarks);
  note_costs(seen, order, after, remarks);
  note_shared_places(seen, after.force, remarks);
  note_the_unordered(seen, order, after.force, remarks);
  return remarks;
}

}  // namespace sealed::campaign
