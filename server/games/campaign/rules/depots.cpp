#include "games/campaign/rules/depots.hpp"

#include "games/campaign/rules/labour.hpp"
#include "games/campaign/rules/supply.hpp"

namespace sealed::campaign {
namespace {

void abandon_depot(Campaign& campaign, Side side, Place place) {
  for (Ground* ground : {&campaign.ground, &campaign.intelligence[viewer_of(side)].ground}) {
    if ((*ground)[place].depot == side)
      ground->change(place, [](Marked& there) { there.depot.reset(); });
  }
}

}  // namespace

void build_depots(const Arbiter& arbiter) {
  Campaign& campaign = arbiter.campaign;
  for (const Side side : both_sides) {
    const Audience own = Audience::only(side);
    for (const Task& task : tasks_of(arbiter.force(side), Job::abandon)) {
      abandon_depot(campaign, side, task.place);
      arbiter.tell(own, LineKind::event, Weight::routine, "The depot at {} was given up.",
                   arbiter.name(task.place));
    }
    const std::vector<Task> tasks = tasks_of(arbiter.force(side), Job::build);
    if (tasks.empty()) continue;
    // One that is built now does not supply the building of another.
    const Supply supply(campaign, side);
    for (const Task& task : tasks) {
      const std::string& place = arbiter.name(task.place);
      if (!has_hands_at(arbiter, side, task.place)) {
        report_no_hands(arbiter, side, "build a depot at " + place);
      } else if (!supply.reaches(task.place)) {
        arbiter.tell(own, LineKind::event, Weight::major,
                     "No depot was built at {}, which is out of supply.", place);
      } else {
        campaign.ground.change(task.place, [&](Marked& there) { there.depot = side; });
        arbiter.tell(own, LineKind::event, Weight::notable, "A depot was built at {}.", place);
      }
    }
  }
}

}  // namespace sealed::campaign
