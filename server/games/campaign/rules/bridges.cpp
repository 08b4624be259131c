#include "games/campaign/rules/bridges.hpp"

#include <algorithm>

#include "games/campaign/rules/labour.hpp"
#include "games/campaign/ways.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

void work_on_bridge(const Arbiter& arbiter, Side side, const Task& task) {
  const Route route = task.bridge.value();
  const bool cuts = task.job == Job::cut;
  const std::string bridge = bridge_in_words(arbiter.setting, route);
  if (std::ranges::none_of(arbiter.setting[route].between,
                           [&](Place end) { return has_hands_at(arbiter, side, end); }))
    return report_no_hands(arbiter, side, fmt::format("{} {}", name_of(task.job), bridge));
  arbiter.campaign.ground.set_cut(route, cuts);
  // The side learns of it as the enemy does, by looking.
  arbiter.tell(Viewer::all_seeing, LineKind::event, Weight::notable, "The {} side {} {}.",
               arbiter.name(side), cuts ? "cut" : "repaired", bridge);
}

}  // namespace

void work_on_bridges(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    for (const Task& task : arbiter.force(side).tasks) {
      if (task.bridge) work_on_bridge(arbiter, side, task);
    }
  }
}

void stop_short_of_cut_bridges(const Arbiter& arbiter) {
  for (const Side side : both_sides) {
    const Ground& known = arbiter.campaign.intelligence[viewer_of(side)].ground;
    if (known.cut.empty()) continue;
    Force& force = arbiter.force(side);
    for (Column& column : force.columns) {
      const auto gap =
          std::ranges::find_if(column.way, [&](Route route) { return known.is_cut(route); });
      if (gap == column.way.end()) continue;
      const std::string bridge = bridge_in_words(arbiter.setting, *gap);
      column.way.erase(gap, column.way.end());
      arbiter.tell(
          Audience::only(side), LineKind::event, Weight::major,
          "With {} down, the march of {} ends at {}.", bridge,
          counters_in_words(arbiter.army(side), column.counters),
          arbiter.name(places_along(arbiter.setting, force.place_of(column), column.way).back()));
    }
    std::erase_if(force.columns, [](const Column& column) { return column.way.empty(); });
  }
}

}  // namespace sealed::campaign
