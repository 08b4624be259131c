#include "engine/orders/forms.hpp"
#include "games/lexington/computer/tactics.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

Point any_point_in(const Box& box, Random& random) {
  return {random.between(box.least.x, box.most.x), random.between(box.least.y, box.most.y)};
}

Command any_strong_man(const View& view, Random& random) {
  const Scenario& scenario = view.scenario();
  return {"strong man",
          {{"man", naming(scenario.info(random.pick(scenario.privates_of(view.side()))).id)}}};
}

}  // namespace

Commands computer_order(const View& view, Random& random, Effort effort) {
  const Scenario& scenario = view.scenario();
  if (view.common.turn > 0) return orders_for_the_move(view, random, effort);
  Commands commands{any_strong_man(view, random)};
  // In the race for the farm, every man starts in the nearest corner of his zone.
  const Box& zone = view.common.zone(scenario.men_of(view.side()).front());
  const Point margin{20, 20};
  if (view.common.mission == Mission::farm)
    commands.push_back(sending(
        scenario, "place", scenario.men_of(view.side()),
        Box{zone.least + margin, zone.most - margin}.nearest(scenario.ground.farmyard.centre())));
  return commands;
}

Commands random_order(const View& view, Random& random) {
  const Scenario& scenario = view.scenario();
  Commands commands{view.common.turn == 0 ? any_strong_man(view, random) : Command{"hold"}};
  for (const ManId man : view.in_earshot()) {
    const Argument name = naming(scenario.info(man).id);
    if (view.common.turn == 0)
      commands.push_back(
          sending(scenario, "place", man, any_point_in(view.common.zone(man), random)));
    if (random.chance(50)) continue;
    const Point point = any_point_in(scenario.ground.edges(), random);
    const char* gait = random.pick(
        std::array{"run", "walk", scenario.info(man).speed(Gait::crawl) > 0 ? "crawl" : "run"});
    commands.push_back(scenario.ground.is_indoors(point) || random.chance(10)
                           ? Command{"halt", {{"men", name}}}
                           : sending(scenario, gait, man, point));
    if (random.chance(10)) {
      commands.push_back(
          {"fire",
           {{"men", name},
            {"target",
             naming(scenario.info(random.pick(view.common.living(enemy_of(view.side())))).id)}}});
    } else if (random.chance(10)) {
      commands.push_back({random.chance(30) ? "hold fire" : "open fire", {{"men", name}}});
    }
  }
  return commands;
}

}  // namespace sealed::lexington
