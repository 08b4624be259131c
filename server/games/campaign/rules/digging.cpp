#include "games/campaign/rules/digging.hpp"

#include <algorithm>

#include "games/campaign/rules/labour.hpp"

namespace sealed::campaign {
namespace {

/// Returns whether there is more to do.
bool dig_at(const Arbiter& arbiter, Side side, Place place) {
  Ground& ground = arbiter.campaign.ground;
  const auto is_finished = [&] {
    return ground.works_at(arbiter.setting, place) >= arbiter.setting.rules.digging;
  };
  if (is_finished()) return false;
  if (!has_hands_at(arbiter, side, place)) {
    report_no_hands(arbiter, side, "dig in at " + arbiter.name(place));
    return std::ranges::any_of(arbiter.force(side).stack_at(place), [&](Counter each) {
      return is_land_troops(arbiter.army(side)[each].kind);
    });
  }
  ground.change(place, [](Marked& there) { ++there.dug; });
  arbiter.tell(Audience::only(side), LineKind::event, Weight::routine,
               "The works at {} were raised to {}{}.", arbiter.name(place),
               ground.works_at(arbiter.setting, place), is_finished() ? ", and are finished" : "");
  return !is_finished();
}

}  // namespace

void dig(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    for (const Task& task : tasks_of(arbiter.force(side), Job::dig)) {
      if (!dig_at(arbiter, side, task.place)) std::erase(arbiter.force(side).tasks, task);
    }
  }
}

}  // namespace sealed::campaign
