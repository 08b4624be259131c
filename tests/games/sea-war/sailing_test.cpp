#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "base/json_writer.hpp"
#include "games/sea_war/plotting.hpp"

namespace sealed::sea_war {
namespace {

const Scenario& navies() {
  static const Scenario scenario(1);
  return scenario;
}

Heading any_heading(Random& random) {
  return static_cast<Heading>(random.below(points_of_the_compass));
}

/// Twelve ships in a space of five squares by five.
Action crowded_action(Random& random) {
  Action action{.scenario = &navies(),
                .place = "sea",
                .phase = Phase::plot,
                .turn = 1,
                .wind = any_heading(random)};
  std::vector<Square> squares;
  squares.reserve(25);
  for (int place = 0; place < 25; ++place) squares.push_back({4 + place % 5, 3 + place / 5});
  random.shuffle(squares);
  for (std::size_t place = 0; place < 12; ++place) {
    const auto id = static_cast<ShipId>(2 * place);
    action.ships.push_back({&navies(),
                            id,
                            place < 6 ? british : french,
                            {squares[place], any_heading(random)},
                            random.between(1, navies().rate_of(id).boxes)});
  }
  return action;
}

std::map<ShipId, std::string> ships_after(Action action, const std::vector<Plot>& plots,
                                          int number) {
  const auto dice = seeded_dice({})->dice_for(number);
  Resolution resolution(*dice);
  fight_turn(action, plots, resolution);
  std::map<ShipId, std::string> ships;
  for (Ship ship : action.ships) {
    ship.side = british;
    ships[ship.id] = to_json(ship);
  }
  return ships;
}

TEST(SailingBattle, ComesOutTheSameWhicheverShipOrSideIsTakenFirst) {
  Random random(derive_key({"order of ships"}));
  std::size_t collisions = 0;
  for (int trial = 0; trial < 500; ++trial) {
    Action action = crowded_action(random);
    std::vector<Plot> plots;
    for (const Ship& ship : action.ships) {
      const Ships enemies = action.where(enemy_of(ship.side), &Ship::fights);
      plots.push_back({ship.id,
                       ship.can_sail()
                           ? random.pick(tracks_from(ship.pose, ship.rate(), action.wind))
                           : Track{.end = ship.pose},
                       false, random.pick(enemies), random.pick(enemies)});
    }
    const auto expected = ships_after(action, plots, trial);
    const auto met = sail_together(action.ships, plots).collisions;
    collisions += met.size();
    random.shuffle(plots);
    random.shuffle(action.ships);
    for (Ship& ship : action.ships) ship.side = enemy_of(ship.side);
    ASSERT_EQ(sail_together(action.ships, plots).collisions, met) << trial;
    ASSERT_EQ(ships_after(action, plots, trial), expected) << trial;
  }
  EXPECT_GT(collisions, 500);
}

TEST(SailingBattle, LetsAFleeingShipFindHerOwnWayHomeInAnyWind) {
  Random random(derive_key({"flight"}));
  for (int trial = 0; trial < 400; ++trial) {
    Ship ship{&navies(),
              static_cast<ShipId>(random.below(12)),
              random.pick(both_sides),
              {{random.below(sea_width), random.below(sea_height)}, any_heading(random)},
              18};
    ship.fleeing = true;
    Action action{
        .scenario = &navies(), .place = "sea", .wind = any_heading(random), .ships = {ship}};
    Pose& pose = action.ships[0].pose;
    for (int turn = 0; turn < turns_of_daylight && at_sea(pose.square); ++turn) {
      Plotter plotter(action, ship.side);
      plotter.lay_the_rest();
      pose = plotter.plots()[0].track.end;
    }
    ASSERT_EQ(columns_from_home(pose.square, ship.side), 0)
        << to_json(ship) << name_of(action.wind) << to_json(pose);
  }
}

}  // namespace
}  // namespace sealed::sea_war
