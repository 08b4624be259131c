#include "games/lexington/computer/tactics.hpp"

#include <algorithm>
#include <map>

#include "engine/orders/forms.hpp"
#include "games/lexington/computer/firefight.hpp"

namespace sealed::lexington {
namespace {

/// How a captain weighs things. Worths are in thousandths of a man's life.
struct Tactics {
  /// What wounding a man is worth in percent of killing him, when only the unhurt hold the farm and
  /// at other times.
  int wounding_at_the_farm = 150;
  int wounding = 10;
  int spreading = 100;
  /// How much he minds the enemy's volley, in percent of his own: at the farm, on patrol, when he
  /// has only to kill, and when he has only to live.
  int care = 100;
  int care_on_patrol = 100;
  int care_if_hunting = 35;
  int care_if_evading = 400;
  /// For each man in the farmyard who counts there: as a rule, and when the enemy is about to win.
  int in_the_yard = 150;
  int saving_the_yard = 800;
  /// For each man and each metre, from the farm and from any other goal.
  int from_the_farm = 700;
  int from_the_goal = 170;
  /// For each man near enough to the enemy for a melee, which kills few and scatters men.
  int too_close = 70;
  int too_close_at_the_farm = 10;
  /// How far he expects an enemy on the move to go on, in percent of a move: on patrol, and at
  /// other times.
  int lead_on_patrol = 50;
  int lead = 50;
  /// For each man who lies hidden behind a wall.
  int ambush = 25;
  /// With a lead of one man he keeps out of the way for this many moves at the end, and for as many
  /// more with each further man.
  int moves_to_evade = 4;
};

constexpr Tactics usual_tactics{};
/// Found by self-play, against the usual tactics.
constexpr Tactics strong_tactics{.wounding_at_the_farm = 100,
                                 .wounding = 22,
                                 .spreading = 90,
                                 .care = 40,
                                 .care_on_patrol = 90,
                                 .care_if_hunting = 10,
                                 .care_if_evading = 470,
                                 .saving_the_yard = 1000,
                                 .from_the_farm = 970,
                                 .from_the_goal = 135,
                                 .too_close = 90,
                                 .lead_on_patrol = 100,
                                 .moves_to_evade = 5};

constexpr IndexedArray<Effort, int, 3> places_tried{{4, 40, 400}};

class Captain {
 public:
  Captain(const View& view, Random& random, Effort effort)
      : scenario_(&view.scenario()),
        view_(&view),
        common_(&view.common),
        random_(&random),
        effort_(effort),
        tactics_(effort == Effort::strong ? strong_tactics : usual_tactics) {
    const int lead = common_->mission == Mission::patrol ? tactics_.lead_on_patrol : tactics_.lead;
    for (const ManId enemy : common_->living(enemy_of(view.side()))) {
      const auto& seen = view.others[enemy];
      if (!seen || seen->turn + 2 < common_->turn) continue;
      Figure expected = seen->figure;
      const int stride = common_->speed(enemy, expected.gait) * lead / 100;
      const bool has_arrived =
          is_for_the_farm() && scenario_->ground.farmyard.contains(expected.at);
      if (!has_arrived)
        expected.at = scenario_->ground.edges().nearest(
            expected.at + resized(expected.heading.value_or(Point{}), stride));
      expected.heading.reset();
      enemies_.push_back({enemy, expected});
    }
  }

  Commands command() {
    Line all;
    for (Men left = view_->in_earshot(); !left.empty();) {
      const Men body = linked_to(left.front(), left, *view_);
      std::ranges::move(lead(body), std::back_inserter(all));
      left -= body;
    }
    // By reflex he leaves each man to fire at the nearest.
    if (effort_ == Effort::reflex) all.clear();
    std::map<ManId, Men> firers;
    for (const auto& [man, target] :
         best_volley(*common_, all, enemies_, skill()).firers_and_targets)
      firers[target] |= man;
    for (const auto& [target, men] : firers)
      commands_.push_back({"fire",
                           {{"men", {.ids = scenario_->ids_of(men)}},
                            {"target", naming(scenario_->info(target).id)}}});
    return commands_.empty() ? Commands{{"hold"}} : commands_;
  }

 private:
  /// The farm is of no use once nobody is left who would count there.
  bool is_for_the_farm() const {
    const auto counts = [&](ManId man) { return common_->can_hold_the_farm(man, {}); };
    return common_->mission == Mission::farm &&
           std::ranges::any_of(common_->living(crown) | common_->living(rebel), counts);
  }

  Marksmanship skill() const {
    const bool wounds_count =
        common_->mission == Mission::farm && scenario_->house_rules.only_the_unhurt_count;
    return {wounds_count ? tactics_.wounding_at_the_farm : tactics_.wounding, tactics_.spreading};
  }

  /// Keeping alive is enough: in the retreat, or for the side that has lost less when it is late.
  bool is_evading() const {
    const Side side = view_->side();
    if (common_->mission == Mission::retreat) return side == rebel;
    const int lead = common_->lead_of(side);
    return !is_for_the_farm() && lead > 0 &&
           common_->turn > last_move - tactics_.moves_to_evade * lead;
  }

  Point centre_of(Men men) const {
    Point sum;
    for (const ManId man : men) sum = sum + view_->at(man);
    return {sum.x / men.size(), sum.y / men.size()};
  }

  /// Where the body would go if nobody were shooting.
  Point objective_of(Men body) {
    const Point here = centre_of(body);
    if (is_for_the_farm()) return scenario_->ground.farmyard.centre();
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
    // An enemy who has never been met may never have stirred.
    const bool has_met =
        std::ranges::any_of(view_->others, [](const auto& seen) { return seen.has_value(); });
    if (common_->turn <= (has_met ? 3 : 9))
      return common_->zone(scenario_->men_of(enemy_of(view_->side())).front()).centre();
    const std::optional<Point> goal = view_->own[body.front()]->instruction.goal;
    return goal && !within(*goal, here, earshot) ? *goal
                                                 : random_->pick(scenario_->ground.landmarks).at;
  }

  bool is_near_the_enemy(Point point) const {
    return std::ranges::any_of(
        enemies_, [&](const Stand& enemy) { return within(point, enemy.figure.at, earshot); });
  }

  int worth_at_the_farm(const Stand& man) const {
    const Box& yard = scenario_->ground.farmyard;
    const bool is_urgent = common_->farm_holder == enemy_of(view_->side()) &&
                           common_->turns_held + 2 >= scenario_->house_rules.turns_to_hold;
    const int inside =
        yard.contains(man.figure.at) && common_->can_hold_the_farm(man.id, man.figure)
            ? (is_urgent ? tactics_.saving_the_yard : tactics_.in_the_yard)
            : 0;
    return inside -
           tactics_.from_the_farm * distance(man.figure.at, yard.nearest(man.figure.at)) / 1000 -
           (is_near_the_enemy(man.figure.at) ? tactics_.too_close_at_the_farm : 0);
  }

  int worth_of(const Line& own, Point objective) const {
    const int given = best_volley(*common_, own, enemies_, skill()).harm;
    const int taken = best_volley(*common_, enemies_, own, skill()).harm;
    const bool evading = is_evading();
    const bool for_the_farm = is_for_the_farm();
    const int care = evading                                ? tactics_.care_if_evading
                     : common_->mission == Mission::retreat ? tactics_.care_if_hunting
                     : for_the_farm                         ? tactics_.care
                                                            : tactics_.care_on_patrol;
    // A side that would lose at the last move must take more risks as that comes nearer.
    const bool is_behind =
        common_->mission == Mission::patrol && common_->lead_of(view_->side()) == 0;
    const int daring = is_behind ? std::max(0, 5 * (common_->turn - last_move / 2)) : 0;
    int worth = given - (care - daring) * taken / 100;
    // He keeps his distance, unless it has gone quiet and the enemy must be flushed out.
    const int stand_off = common_->shots.empty() && common_->turn > 3 && given == 0 ? 0 : 300;
    const Point threat = enemies_.empty() ? objective : enemies_.front().figure.at;
    for (const Stand& man : own) {
      const Figure& figure = man.figure;
      if (figure.gait == Gait::crawl && !figure.fired &&
          scenario_->ground.behind_wall(figure.at, threat))
        worth += tactics_.ambush;
      if (for_the_farm) {
        worth += worth_at_the_farm(man);
        continue;
      }
      const int away = distance(figure.at, objective);
      worth += tactics_.from_the_goal *
               (evading ? std::min(away, 900) : -std::max(away, stand_off)) / 1000;
      worth -= stand_off > 0 && is_near_the_enemy(figure.at) ? tactics_.too_close : 0;
    }
    return worth;
  }

  struct March {
    Point to;
    Gait gait = Gait::run;
  };

  std::vector<March> marches_to_try(Men body, Point objective) {
    const Ground& ground = scenario_->ground;
    const Point here = centre_of(body);
    const bool can_crawl =
        std::ranges::all_of(body, [&](ManId man) { return common_->speed(man, Gait::crawl) > 0; });
    std::vector<March> marches{{objective}};
    for (const Segment& wall : ground.walls) {
      const Point nearest = wall.nearest(here);
      const Point across = resized({wall.from.y - wall.to.y, wall.to.x - wall.from.x}, 20);
      if (effort_ == Effort::reflex || !within(nearest, here, 2 * earshot)) continue;
      for (const Point place : {nearest + across, nearest - across}) {
        marches.push_back({place});
        if (can_crawl && within(place, here, earshot)) marches.push_back({place, Gait::crawl});
      }
    }
    for (int left = enemies_.empty() && !is_evading() ? 0 : places_tried[effort_]; left > 0;
         --left) {
      const Gait gait = !common_->house_gaits || left % 2 == 0 ? Gait::run
                        : can_crawl && left % 4 == 1           ? Gait::crawl
                                                               : Gait::walk;
      marches.push_back(
          {here + Point{random_->between(-250, 250), random_->between(-250, 250)}, gait});
    }
    for (March& march : marches) march.to = ground.edges().nearest(march.to);
    std::erase_if(marches, [&](const March& march) { return ground.is_indoors(march.to); });
    return marches;
  }

  Line after(Line line, const March& march) const {
    const Ground& ground = scenario_->ground;
    std::vector<Point> starts;
    for (const Stand& man : line) starts.push_back(man.figure.at);
    const std::vector<Point> goals =
        ground.form_up(starts, march.to, bounds_of_march_to(ground, march.to));
    for (auto goal = goals.begin(); auto& [man, figure] : line) {
      const Point end =
          ground.move_along(ground.way(figure.at, *goal++), common_->speed(man, march.gait)).back();
      figure = {end, march.gait, end == figure.at ? std::nullopt : std::optional(Point{}),
                figure.fired};
    }
    return line;
  }

  /// Gives the body's order, and returns where that will leave it.
  Line lead(Men body) {
    const Point objective = objective_of(body);
    Line standing;
    for (const ManId man : body)
      standing.emplace_back(Stand{man, view_->own[man].value().figure}).figure.heading.reset();
    std::optional<March> best;
    Line chosen = standing;
    int most = worth_of(standing, objective);
    for (const March& march : marches_to_try(body, objective)) {
      Line moved = after(standing, march);
      if (const int worth = worth_of(moved, objective); worth > most)
        std::tie(most, best, chosen) = std::tuple(worth, march, std::move(moved));
    }
    commands_.push_back(best ? sending(*scenario_, name_of(best->gait), body, best->to)
                             : Command{"halt", {{"men", {.ids = scenario_->ids_of(body)}}}});
    return chosen;
  }

  const Scenario* scenario_;
  const View* view_;
  const Common* common_;
  Random* random_;
  Effort effort_;
  Tactics tactics_;
  Line enemies_;
  Commands commands_;
};

}  // namespace

Command sending(const Scenario& scenario, std::string_view verb, Men men, Point point) {
  return {std::string(verb), {{"men", {.ids = scenario.ids_of(men)}}, {"point", {.point = point}}}};
}

Commands orders_for_the_move(const View& view, Random& random, Effort effort) {
  return Captain(view, random, effort).command();
}

}  // namespace sealed::lexington
