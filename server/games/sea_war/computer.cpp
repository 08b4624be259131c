#include <algorithm>

#include "engine/orders/forms.hpp"
#include "games/sea_war/orders.hpp"
#include "games/sea_war/plotting.hpp"

namespace sealed::sea_war {
namespace {

/// How an admiral weighs things. A sixth of a box that his own broadside takes is worth 10.
struct Doctrine {
  /// For each sixth of a box that the enemy could take, in tenths.
  int fear = 100;
  int fear_if_shy = 160;
  /// The percentage that he adds to a shot which would cost its target a row, or cripple her.
  int telling_shot = 0;
  int collision = 40;
  /// For each square from the nearest enemy, now and next turn, in tenths.
  int closing = 60;
  int weather_gauge = 2;
  int stuck = 25;
  /// The least that his might can be of the enemy's, in percent, for him to fight: anywhere, and
  /// one spot from his own port. Below the last he flees.
  int odds_to_fight = 50;
  int odds_near_port = 35;
  int odds_to_stay = 18;
};

/// Found by self-play, against an admiral with the usual weights.
constexpr Doctrine strong_doctrine{.fear = 139,
                                   .fear_if_shy = 139,
                                   .telling_shot = 27,
                                   .collision = 70,
                                   .closing = 16,
                                   .stuck = 28,
                                   .odds_to_fight = 59,
                                   .odds_near_port = 31,
                                   .odds_to_stay = 27};

/// A fleet's weight of metal times its staying power, so that it grows as the square of its size.
int might_of(const Action& action, Side side) {
  int rows = 0;
  int boxes = 0;
  for (const ShipId id : action.where(side, &Ship::is_free)) {
    rows += action[id].rows();
    boxes += action[id].boxes - action.scenario->rate_of(id).boxes / 3;
  }
  return rows * boxes;
}

Commands commands_for(const Action& action, const std::vector<Plot>& plots) {
  const Scenario& scenario = *action.scenario;
  Commands commands;
  for (const Plot& plot : plots) {
    const Argument ship = naming(scenario.info(plot.ship).id);
    if (plot.flees) {
      commands.push_back({"flee", {{"ships", ship}}});
    } else if (action[plot.ship].can_sail()) {
      commands.push_back({"sail",
                          {{"ship", ship},
                           {"square", naming(plot.track.end.square.id())},
                           {"heading", naming(name_of(plot.track.end.heading))}}});
    }
    if (plot.target)
      commands.push_back(
          {"fire", {{"ship", ship}, {"target", naming(scenario.info(*plot.target).id)}}});
    if (plot.boards)
      commands.push_back(
          {"board", {{"ship", ship}, {"target", naming(scenario.info(*plot.boards).id)}}});
  }
  return commands.empty() ? Commands{{"hold"}} : commands;
}

/// Plots a fleet against several guesses at where the enemy's will be.
class Computer {
 public:
  Computer(const Action& action, Side side, Random& random, const Doctrine& doctrine)
      : doctrine_(doctrine),
        action_(&action),
        side_(side),
        random_(&random),
        shy_(action.port == side && 2 * might_of(action, side) < might_of(action, enemy_of(side))) {
  }

  void expect(const std::vector<Plot>& enemy) {
    Action& guess = guesses_.emplace_back(
        Action{.scenario = action_->scenario, .place = "", .ships = action_->ships});
    for (const Plot& plot : enemy) {
      if (at_sea(plot.track.end.square)) guess[plot.ship].pose = plot.track.end;
    }
  }

  std::vector<Plot> plot() {
    Plotter plotter(*action_, side_);
    for (const Ship& ship : action_->ships) {
      if (ship.side != side_ || !ship.fights()) continue;
      plotter.steer(ship.id, [&](const Track& track) { return -worth_of(ship.id, track.end); });
      Plot& own = plotter[ship.id];
      own.flees = false;
      for (Action& guess : guesses_) guess[ship.id].pose = own.track.end;
      choose_victims(own);
    }
    return plotter.plots();
  }

 private:
  int weight_of(const Shot& shot, const Ship& target) const {
    const int to_lose_a_row = (target.boxes - 1) % boxes_in_a_row + 1;
    return shot.worth() *
           (100 + (to_lose_a_row <= shot.boxes_for_a_hit() ? doctrine_.telling_shot : 0)) / 100;
  }

  int worth_of_shot(const Action& guess, const Ship& firer, const Ship& target) const {
    const auto shot = shot_at(guess.ships, firer, target);
    return shot && !action_->is_spared(target) ? weight_of(*shot, target) : 0;
  }

  int worth_of(ShipId id, Pose pose) {
    int worth = 0;
    for (Action& guess : guesses_) {
      Ship& ship = guess[id];
      ship.pose = pose;
      int best = 0;
      int nearest = sea_width;
      for (const Ship& enemy : guess.ships) {
        if (enemy.side == side_ || !enemy.fights()) continue;
        const int range = range_between(pose.square, enemy.pose.square);
        best = std::max(best, worth_of_shot(guess, ship, enemy) +
                                  (range == 1 && can_carry(ship, enemy) ? 10 : 0));
        worth -= (shy_ ? doctrine_.fear_if_shy : doctrine_.fear) *
                     weight_of(shot_at(guess.ships, enemy, ship).value_or(Shot{}), ship) / 10 +
                 (range == 0 ? doctrine_.collision : 0);
        // Next turn counts too: where her bow points, and where the enemy is going.
        const int soon = range_between(
            pose.ahead(std::min(2, speed_of(ship.rate(), pose.heading, action_->wind))),
            enemy.pose.square);
        nearest = std::min(nearest, range + soon + (enemy.dead_in_the_water() ? 4 : 0) - 3);
        if (range <= 2 * longest_range &&
            range_between(Pose{pose.square, action_->wind}.ahead(), enemy.pose.square) > range)
          worth += doctrine_.weather_gauge;
      }
      worth += 10 * best + (shy_ ? 10 * std::min(nearest, 8)
                                 : -doctrine_.closing * std::max(0, nearest) / 10 -
                                       distance_to_enemy(guess, pose));
    }
    const int stuck = doctrine_.stuck *
                      ((pose.heading == action_->wind ? 1 : 0) + (at_sea(pose.ahead()) ? 0 : 1));
    return worth / static_cast<int>(guesses_.size()) - stuck + random_->below(3);
  }

  /// Draws a ship towards a distant enemy, even if she must tack to get there.
  int distance_to_enemy(const Action& guess, Pose pose) const {
    int least = 100 * sea_width;
    for (const Ship& enemy : guess.ships) {
      if (enemy.side == side_ || !enemy.fights()) continue;
      const int now = steps_between(pose.square, enemy.pose.square);
      least = std::min(
          least, now <= longest_range
                     ? 0
                     : 6 * now + 14 * (steps_between(pose.ahead(), enemy.pose.square) - now + 2));
    }
    return least;
  }

  static bool can_carry(const Ship& ship, const Ship& enemy) {
    return !enemy.can_sail() && ship.rows() > enemy.rows();
  }

  void choose_victims(Plot& plot) const {
    int most = 0;
    for (const ShipId id : action_->where(enemy_of(side_), &Ship::fights)) {
      int worth = 0;
      for (const Action& guess : guesses_)
        worth += worth_of_shot(guess, guess[plot.ship], guess[id]);
      if (worth > most) std::tie(most, plot.target) = std::pair(worth, id);
      const Ship& enemy = (*action_)[id];
      if (can_carry((*action_)[plot.ship], enemy) &&
          range_between(plot.track.end.square, enemy.pose.square) == 1)
        plot.boards = id;
    }
  }

  Doctrine doctrine_;
  const Action* action_;
  Side side_;
  Random* random_;
  /// He is too weak to win at his port by fighting, and keeps his distance until night.
  bool shy_;
  std::vector<Action> guesses_;
};

std::vector<Plot> standing_on(const Action& action, Side side) {
  Plotter plotter(action, side);
  plotter.lay_the_rest();
  return plotter.plots();
}

std::vector<Plot> wandering(const Action& action, Side side, Random& random) {
  Plotter plotter(action, side);
  for (const ShipId id : action.where(side, &Ship::can_sail))
    plotter.lay(id, random.pick(tracks_from(action[id].pose, action[id].rate(), action.wind)));
  return plotter.plots();
}

/// By reflex he expects the enemy to hold his course. With more thought he also expects the enemy's
/// own reflex, its answer to his, and a few whims.
std::vector<Plot> plot_fleet(const Action& action, Side side, Random& random, int depth,
                             const Doctrine& doctrine = {}) {
  Computer computer(action, side, random, doctrine);
  const Side enemy = enemy_of(side);
  computer.expect(standing_on(action, enemy));
  for (int level = 0; level < depth; ++level) {
    for (int twice = 0; twice < 2; ++twice)
      computer.expect(plot_fleet(action, enemy, random, level));
    for (int whim = 0; whim < 4; ++whim) computer.expect(wandering(action, enemy, random));
  }
  return computer.plot();
}

/// He expects the enemy to think as well as he would himself with less effort, and sometimes not
/// to think at all.
std::vector<Plot> outwit(const Action& action, Side side, Random& random,
                         const Doctrine& doctrine) {
  Computer computer(action, side, random, doctrine);
  const Side enemy = enemy_of(side);
  computer.expect(standing_on(action, enemy));
  computer.expect(wandering(action, enemy, random));
  for (const int depth : {0, 1, 1, 2, 2, 2, 2, 2})
    computer.expect(plot_fleet(action, enemy, random, depth));
  return computer.plot();
}

Commands random_result(const View& view, Random& random) {
  const Scenario& scenario = view.scenario();
  if (random.chance(20)) return {{"quick battle"}};
  const Side loser = random.pick(both_sides);
  Commands commands{{"winner", {{"side", naming(scenario.sides[enemy_of(loser)].id)}}}};
  if (view.action.port != loser && random.chance(50))
    commands = {{"fled", {{"side", naming(scenario.sides[loser].id)}}}};
  if (!view.action.port && random.chance(10)) commands = {{"undecided"}};
  for (const Ship& ship : view.action.ships) {
    // Only a beaten fleet can have lost every ship.
    const bool beaten = ship.side == loser && commands.front().verb != "undecided";
    if (!beaten && ship.id == view.action.where(ship.side, &Ship::fights).front()) continue;
    const Fate fate = static_cast<Fate>(random.below(ship.side == loser ? 3 : 2));
    if (random.chance(50))
      commands.push_back(
          {"ship", {{"ship", naming(ship.info().id)}, {"fate", naming(name_of(fate))}}});
  }
  return commands;
}

}  // namespace

Commands random_order(const View& view, Random& random) {
  const Action& action = view.action;
  const bool may_run = action.port != view.side();
  if (action.phase == Phase::tabletop) return random_result(view, random);
  if (action.phase == Phase::offer) return {{may_run && random.chance(25) ? "decline" : "fight"}};
  std::vector<Plot> plots = wandering(action, view.side(), random);
  const Ships enemies = action.where(enemy_of(view.side()), &Ship::fights);
  for (Plot& plot : plots) {
    plot.flees = may_run && random.chance(5);
    if (random.chance(20)) plot.target = random.pick(enemies);
    if (random.chance(20)) plot.boards = random.pick(enemies);
  }
  Commands commands = commands_for(action, plots);
  if (commands.front().verb == "sail" && random.chance(10)) {
    commands.resize(1);
    commands.front().arguments["squadron"].ids =
        view.scenario().ids_of(action.where(view.side(), &Ship::can_sail));
  }
  return commands;
}

Commands computer_order(const View& view, Random& random, Effort effort) {
  const Action& action = view.action;
  const Side side = view.side();
  if (action.phase == Phase::tabletop) return {{"quick battle"}};
  const Doctrine doctrine = effort == Effort::strong ? strong_doctrine : Doctrine{};
  const int odds = 100 * might_of(action, side) / std::max(1, might_of(action, enemy_of(side)));
  const bool may_run = action.port != side;
  if (action.phase == Phase::offer) {
    // He takes worse odds to keep the enemy from his own port.
    const int least =
        view.campaign.spots_behind(side) == 1 ? doctrine.odds_near_port : doctrine.odds_to_fight;
    return {{may_run && odds < least ? "decline" : "fight"}};
  }
  if (may_run && odds < doctrine.odds_to_stay)
    return {
        {"flee", {{"ships", {.ids = view.scenario().ids_of(action.where(side, &Ship::fights))}}}}};
  if (effort == Effort::strong) return commands_for(action, outwit(action, side, random, doctrine));
  return commands_for(action, plot_fleet(action, side, random, effort == Effort::normal ? 2 : 0));
}

}  // namespace sealed::sea_war
