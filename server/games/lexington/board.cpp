#include <map>

#include "base/json_writer.hpp"
#include "games/lexington/orders.hpp"

// The shapes here are described in protocol/boards/lexington.json.

namespace sealed::lexington {
namespace {

struct ShownMan {
  static constexpr bool sparse = true;
  std::string id;
  Wound wound = Wound::none;
  std::optional<int> value{};
  std::optional<Figure> figure{};
  std::optional<int> seen_on{};
  std::optional<Point> goal{};
  std::string target{};
  bool holds_fire = false;
  bool out_of_earshot = false;
};
BOOST_DESCRIBE_STRUCT(ShownMan, (),
                      (id, wound, value, figure, seen_on, goal, target, holds_fire, out_of_earshot))

struct ShownShot {
  Point from;
  Point to;
  std::string side;
  bool hit = false;
};
BOOST_DESCRIBE_STRUCT(ShownShot, (), (from, to, side, hit))

struct ShownSkirmish {
  Mission mission = Mission::farm;
  int turn = 0;
  std::optional<std::string> farm_holder;
  int turns_held = 0;
  std::vector<ShownMan> men{};
  std::vector<ShownShot> shots{};
};
BOOST_DESCRIBE_STRUCT(ShownSkirmish, (), (mission, turn, farm_holder, turns_held, men, shots))

struct PlannedMan {
  std::string id;
  Point at;
  Gait gait = Gait::walk;
  std::vector<Point> way;
  Point stop;
  std::map<std::string, int> reach{};
  int range = 0;
  std::vector<int> sight{};
  std::optional<std::string> target{};
  bool holds_fire = false;
};
BOOST_DESCRIBE_STRUCT(PlannedMan, (),
                      (id, at, gait, way, stop, reach, range, sight, target, holds_fire))

struct Plan {
  std::vector<PlannedMan> men;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (men))

/// How far he sees, in centimetres, towards each of 96 points spaced round a square: 24 along each
/// of its sides, clockwise from the north-west corner.
std::vector<int> sight_from(const Ground& ground, Point eye) {
  constexpr int along_a_side = 24;
  constexpr int far = 1800;
  std::vector<int> lengths;
  for (int ray = 0; ray < 4 * along_a_side; ++ray) {
    Point way{2 * far * (ray % along_a_side) / along_a_side - far, -far};
    for (int quarter = 0; quarter < ray / along_a_side; ++quarter) way = {-way.y, way.x};
    lengths.push_back(ground.sight_along({eye, eye + way}) / 10);
  }
  return lengths;
}

}  // namespace

RawJson board_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const Common& common = view.common;
  ShownSkirmish board{
      common.mission, common.turn,
      common.farm_holder ? std::optional(scenario.sides[*common.farm_holder].id) : std::nullopt,
      common.turns_held};
  const Men deaf = side_of(view.viewer) ? common.living(view.side()) - view.in_earshot() : Men{};
  for (const ManId id : scenario.everybody()) {
    ShownMan& shown = board.men.emplace_back(ShownMan{scenario.info(id).id, common.wounds[id]});
    if (view.own[id] || common.tried.contains(id) || scenario.info(id).is_leader())
      shown.value = scenario.info(id).is_leader() || view.strong_men.contains(id) ? 2 : 1;
    if (const auto& man = view.own[id]) {
      shown.figure = man->figure;
      shown.goal = man->instruction.goal;
      shown.target = man->instruction.target ? scenario.info(*man->instruction.target).id : "";
      shown.holds_fire = man->instruction.holds_fire;
      shown.out_of_earshot = deaf.contains(id);
    } else if (const auto& seen = view.others[id]) {
      shown.figure = seen->figure;
      if (!seen->in_sight) shown.seen_on = seen->turn;
    }
  }
  for (const Shot& shot : common.shots)
    board.shots.push_back({shot.from, shot.to, scenario.sides[shot.side].id, shot.hit});
  return {to_json(board)};
}

RawJson plan_of(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  Plan plan;
  for (const auto& [id, man] : order.men) {
    const Point at = man.figure.at;
    const Instruction& told = man.instruction;
    const std::vector<Point> way =
        told.goal && !man.figure.fleeing ? scenario.ground.way(at, *told.goal) : std::vector{at};
    PlannedMan& planned = plan.men.emplace_back(
        PlannedMan{scenario.info(id).id, at, told.gait, way,
                   scenario.ground.move_along(way, view.common.speed(id, told.gait)).back()});
    for (const Gait gait : {Gait::run, Gait::walk, Gait::crawl})
      planned.reach[std::string(name_of(gait))] = view.common.speed(id, gait);
    planned.range = scenario.info(id).range();
    planned.sight = sight_from(scenario.ground, at);
    if (told.target) planned.target = scenario.info(*told.target).id;
    planned.holds_fire = told.holds_fire;
  }
  return {to_json(plan)};
}

}  // namespace sealed::lexington
