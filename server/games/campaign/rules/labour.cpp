#include "games/campaign/rules/labour.hpp"

#include <algorithm>

namespace sealed::campaign {

bool has_hands_at(const Arbiter& arbiter, Side side, Place place) {
  const Force& force = arbiter.force(side);
  const auto can_work = [&](Counter each) {
    return is_land_troops(arbiter.army(side)[each].kind) && force[each].is_at_leisure();
  };
  return std::ranges::any_of(force.stack_at(place), can_work) &&
         arbiter.force(enemy_of(side)).stack_at(place).empty();
}

std::vector<Task> tasks_of(const Force& force, Job job) {
  std::vector<Task> tasks = force.tasks;
  std::erase_if(tasks, [&](const Task& task) { return task.job != job; });
  return tasks;
}

void report_no_hands(const Arbiter& arbiter, Side side, const std::string& work) {
  arbiter.tell(Audience::only(side), LineKind::event, Weight::major,
               "No troops had the turn free to {}.", work);
}

}  // namespace sealed::campaign
