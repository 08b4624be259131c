#include <map>

#include "base/json_writer.hpp"
#include "games/sea_war/orders.hpp"

// The shapes here are described in protocol/boards/sea-war.json.

namespace sealed::sea_war {
namespace {

struct ShownShip : Pose {
  static constexpr bool sparse = true;
  std::string id;
  std::string side;
  int boxes = 0;
  Fate fate = Fate::afloat;
  bool dead = false;
  bool fouled = false;
  bool grappled = false;
  bool fleeing = false;
  std::vector<Pose> wake{};
};
BOOST_DESCRIBE_STRUCT(ShownShip, (Pose),
                      (id, side, boxes, fate, dead, fouled, grappled, fleeing, wake))

struct ShownBroadside {
  std::string ship;
  std::string target;
  Rake rake = Rake::none;
  int needs = 0;
  std::vector<int> rolls;
  int damage = 0;
};
BOOST_DESCRIBE_STRUCT(ShownBroadside, (), (ship, target, rake, needs, rolls, damage))

struct ShownAction {
  std::string place;
  Phase phase = Phase::offer;
  int turn = 0;
  int turns = turns_of_daylight;
  Heading wind = Heading::n;
  std::optional<std::string> winner;
  std::vector<ShownShip> ships{};
  std::vector<ShownBroadside> broadsides{};
};
BOOST_DESCRIBE_STRUCT(ShownAction, (), (place, phase, turn, turns, wind, winner, ships, broadsides))

struct ShownFought {
  std::string place;
  std::optional<std::string> winner;
  bool declined = false;
};
BOOST_DESCRIBE_STRUCT(ShownFought, (), (place, winner, declined))

struct ShownWar {
  std::vector<std::string> spots;
  int marker = 0;
  int battles = most_battles;
  RawJson battle;
  RawJson previous;
  std::map<std::string, std::vector<std::string>> fleets{};
  std::vector<ShownFought> results{};
  /// What a fleet that has lost its port had left, which is now the enemy's.
  std::vector<std::string> taken_in_dock{};
};
BOOST_DESCRIBE_STRUCT(ShownWar, (),
                      (spots, marker, battles, fleets, results, battle, previous, taken_in_dock))

std::optional<std::string> id_of(const Scenario& scenario, std::optional<Side> side) {
  return side ? std::optional(scenario.sides[*side].id) : std::nullopt;
}

}  // namespace

RawJson board_of(const Action& action) {
  const Scenario& scenario = *action.scenario;
  ShownAction shown{action.place,      action.phase, action.turn,
                    turns_of_daylight, action.wind,  id_of(scenario, action.winner)};
  for (const Ship& ship : action.ships) {
    shown.ships.push_back({ship.pose, ship.info().id, scenario.sides[ship.side].id, ship.boxes,
                           ship.fate, ship.dead_in_the_water(), ship.fouled, ship.grappled,
                           ship.fleeing});
    for (const Wake& wake : action.wakes) {
      if (wake.ship == ship.id) shown.ships.back().wake = wake.poses;
    }
  }
  for (const Broadside& fired : action.broadsides)
    shown.broadsides.push_back({scenario.info(fired.ship).id, scenario.info(fired.target).id,
                                fired.rake, fired.needs, fired.rolls, fired.damage});
  return {to_json(shown)};
}

RawJson board_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const Campaign& campaign = view.campaign;
  ShownWar shown{campaign.spots, campaign.marker, most_battles, board_of(view.action),
                 view.previous ? board_of(*view.previous) : RawJson{}};
  for (const Side side : both_sides)
    shown.fleets[scenario.sides[side].id] = scenario.ids_of(campaign.fleets[side]);
  if (campaign.outcome && campaign.outcome->code == "port")
    shown.taken_in_dock = scenario.ids_of(campaign.fleets[view.action.port.value()]);
  for (const Fought& each : campaign.fought)
    shown.results.push_back({each.place, id_of(scenario, each.winner), each.declined});
  return {to_json(shown)};
}

}  // namespace sealed::sea_war
