#include <algorithm>
#include <map>
#include <numeric>

#include "engine/forms.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

Command sending(const Scenario& scenario, const char* verb, Men men, Point point) {
  return {verb, {{"men", {.ids = scenario.ids_of(men)}}, {"point", {.point = point}}}};
}

/// Moves each body of men as one, so that it stays in earshot and brings all its muskets to bear.
/// He tries many places for it, and weighs the shots that it would give there against those that
/// it would take.
class Computer {
 public:
  Computer(const View& view, Random& random, Effort effort)
      : scenario_(&view.scenario()),
        view_(&view),
        common_(&view.common),
        random_(&random),
        thorough_(effort == Effort::considered) {
    for (const ManId enemy : common_->living(enemy_of(view.side()))) {
      const auto& seen = view.others[enemy];
      if (!seen || seen->turn + 2 < common_->turn) continue;
      // One who was on the move is expected to go some way further.
      Figure expected = seen->figure;
      expected.at = scenario_->ground.edges().nearest(
          expected.at +
          resized(expected.heading.value_or(Point{}), common_->speed(enemy, expected.gait) / 2));
      enemies_.push_back({enemy, expected, seen->in_sight});
    }
  }

  Commands command() {
    for (Men left = view_->in_earshot(); !left.empty();) {
      const Men body = linked_to(left.front(), left, *view_);
      lead(body);
      left -= body;
    }
    return commands_.empty() ? Commands{{"hold"}} : commands_;
  }

 private:
  struct Enemy {
    ManId id{};
    Figure figure;
    bool in_sight = false;
  };

  /// Keeping alive is enough: in the retreat, or for the side that has lost less when it is late.
  bool is_evading() const {
    const Side side = view_->side();
    if (common_->mission == Mission::retreat) return side == rebel;
    const int lead = common_->living(side).size() * scenario_->men_of(enemy_of(side)).size() -
                     common_->living(enemy_of(side)).size() * scenario_->men_of(side).size();
    return common_->mission == Mission::patrol && lead > 0 && common_->turn > last_move - 4;
  }

  Point centre_of(Men men) const {
    Point sum;
    for (const ManId man : men) sum = sum + view_->at(man);
    return {sum.x / men.size(), sum.y / men.size()};
  }

  /// Where the body would go if nobody were shooting.
  Point objective_of(Men body) {
    const Point here = centre_of(body);
    if (common_->mission == Mission::farm) return scenario_->ground.farmyard.centre();
    std::optional<Sighting> latest;
    for (const ManId enemy : common_->living(enemy_of(view_->side()))) {
      const auto& seen = view_->others[enemy];
      const auto rank = [&](const Sighting& each) {
        return std::pair(-each.turn, distance(each.figure.at, here));
      };
      if (seen && (seen->in_sight || !within(seen->figure.at, here, earshot)) &&
          (!latest || rank(*seen) < rank(*latest)))
        latest = seen;
    }
    if (latest && latest->turn + 3 >= common_->turn)
      return latest->figure.at +
             resized(latest->figure.heading.value_or(Point{}), latest->in_sight ? 0 : earshot);
    if (common_->turn <= 3)
      return common_->zone(scenario_->men_of(enemy_of(view_->side())).front()).centre();
    const std::optional<Point> goal = view_->own[body.front()]->instruction.goal;
    return goal && !within(*goal, here, earshot) ? *goal
                                                 : random_->pick(scenario_->ground.landmarks).at;
  }

  /// Each man's best chance of a hit, in twentieths, for one side's men and then the other's.
  std::pair<int, int> exchange(const std::vector<std::pair<ManId, Figure>>& own) const {
    int given = 0;
    ByMan<int> taken{};
    for (const auto& [man, figure] : own) {
      int best = 0;
      for (const Enemy& enemy : enemies_) {
        const int range = distance(figure.at, enemy.figure.at);
        if (range > std::max(scenario_->info(man).range(), scenario_->info(enemy.id).range()) ||
            !scenario_->ground.in_sight(figure.at, enemy.figure.at))
          continue;
        const bool runs = common_->house_gaits && figure.heading && figure.gait == Gait::run;
        if (best < d20 - 7 && range <= scenario_->info(man).range() && !runs)
          best = std::max(best, d20 - score_to_hit(*common_, figure, enemy.figure));
        if (taken[enemy.id] < d20 - 7 && range <= scenario_->info(enemy.id).range())
          taken[enemy.id] =
              std::max(taken[enemy.id], d20 - score_to_hit(*common_, {enemy.figure.at}, figure));
      }
      given += best;
    }
    return {given, std::reduce(taken.begin(), taken.end())};
  }

  int worth_of(const std::vector<std::pair<ManId, Figure>>& own, Point objective) const {
    const auto [given, taken] = exchange(own);
    const bool evading = is_evading();
    const bool hunting = common_->mission == Mission::retreat && !evading;
    // The Crown in the retreat has only to kill, and a side that is evading only to live.
    const auto [zeal, care] = hunting   ? std::pair(30, 10)
                              : evading ? std::pair(10, 40)
                                        : std::pair(20, 20);
    int worth = zeal * given - care * taken;
    // He keeps his distance, unless it has gone quiet and the enemy must be flushed out.
    const int stand_off = common_->shots.empty() && common_->turn > 3 && given == 0 ? 0 : 300;
    for (const auto& [man, figure] : own) {
      const int away = distance(figure.at, objective);
      if (common_->mission == Mission::farm) {
        worth += scenario_->ground.farmyard.contains(figure.at) ? 200 : -away;
        continue;
      }
      worth += evading ? std::min(away, 900) / 4 : -std::max(away, stand_off) / 4;
      // A melee kills few, and scatters men out of earshot.
      const auto is_close = [&, at = figure.at](const Enemy& enemy) {
        return within(at, enemy.figure.at, earshot);
      };
      worth -= stand_off > 0 && std::ranges::any_of(enemies_, is_close) ? 100 : 0;
    }
    return worth;
  }

  std::vector<Point> places_to_try(Point here, Point objective) {
    std::vector<Point> places{objective};
    for (const Segment& wall : scenario_->ground.walls) {
      const Point nearest = wall.nearest(here);
      const Point across = resized({wall.from.y - wall.to.y, wall.to.x - wall.from.x}, 20);
      if (thorough_ && within(nearest, here, 2 * earshot))
        places.insert(places.end(), {nearest + across, nearest - across});
    }
    for (int left = enemies_.empty() && !is_evading() ? 0 : thorough_ ? 60 : 4; left > 0; --left)
      places.push_back(here + Point{random_->between(-250, 250), random_->between(-250, 250)});
    for (Point& place : places) place = scenario_->ground.edges().nearest(place);
    std::erase_if(places, [&](Point place) { return scenario_->ground.is_indoors(place); });
    return places;
  }

  void lead(Men body) {
    const Point objective = objective_of(body);
    std::vector<Point> starts;
    std::vector<std::pair<ManId, Figure>> standing;
    for (const ManId man : body) {
      starts.push_back(view_->at(man));
      standing.emplace_back(man, Figure{view_->at(man)});
    }
    std::optional<Point> best;
    std::vector<std::pair<ManId, Figure>> chosen = standing;
    int most = worth_of(standing, objective);
    for (const Point place : places_to_try(centre_of(body), objective)) {
      const std::vector<Point> goals =
          scenario_->ground.form_up(starts, place, scenario_->ground.edges());
      std::vector<std::pair<ManId, Figure>> moved = standing;
      for (auto goal = goals.begin(); auto& [man, figure] : moved)
        figure = {scenario_->ground
                      .move_along(scenario_->ground.way(figure.at, *goal++),
                                  common_->speed(man, Gait::run))
                      .back(),
                  Gait::run, Point{}};
      if (const int worth = worth_of(moved, objective); worth > most)
        std::tie(most, best, chosen) = std::tuple(worth, place, moved);
    }
    commands_.push_back(best ? sending(*scenario_, "run", body, *best)
                             : Command{"halt", {{"men", {.ids = scenario_->ids_of(body)}}}});
    choose_targets(chosen);
  }

  /// A wounded man is the likeliest to die of a hit, and a leader the least.
  void choose_targets(const std::vector<std::pair<ManId, Figure>>& own) {
    std::map<ManId, Men> firers;
    for (const auto& [man, figure] : own) {
      std::optional<ManId> best;
      int most = 0;
      for (const Enemy& enemy : enemies_) {
        if (!enemy.in_sight || !within(figure.at, enemy.figure.at, scenario_->info(man).range()) ||
            !scenario_->ground.in_sight(figure.at, enemy.figure.at))
          continue;
        const int deadly = common_->wounds[enemy.id] != Wound::none ? 6
                           : scenario_->info(enemy.id).is_leader()  ? 3
                                                                    : 4;
        const int worth = deadly * (d20 - score_to_hit(*common_, figure, enemy.figure)) -
                          6 * firers[enemy.id].size();
        if (worth > most) std::tie(most, best) = std::pair(worth, enemy.id);
      }
      if (best) firers[*best] |= man;
    }
    for (const auto& [target, men] : firers) {
      if (!men.empty())
        commands_.push_back({"fire",
                             {{"men", {.ids = scenario_->ids_of(men)}},
                              {"target", naming(scenario_->info(target).id)}}});
    }
  }

  const Scenario* scenario_;
  const View* view_;
  const Common* common_;
  Random* random_;
  bool thorough_;
  std::vector<Enemy> enemies_;
  Commands commands_;
};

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
  if (view.common.turn > 0) return Computer(view, random, effort).command();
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
