#include "games/campaign/computer/objectives.hpp"

#include <algorithm>
#include <functional>

#include "games/campaign/computer/war_aims.hpp"
#include "games/campaign/forecast.hpp"
#include "games/campaign/rules/quick_battle.hpp"

namespace sealed::campaign {
namespace {

constexpr std::size_t most_objectives = 60;
constexpr int value_of_a_point = 100;
constexpr int turns_to_look = 3;

using Values = std::map<Place, int>;

/// What each place is worth to whoever has it at the end, or to the war meanwhile.
Values values_of_places(const View& seen, const Doctrine& doctrine) {
  const Setting& setting = *seen.setting;
  const Side side = seen.side();
  int best = 1;
  for (const Place place : setting.prizes) best = std::max(best, setting[place].points);
  const int prize = best * value_of_a_point;
  Values values;
  for (const Place place : setting.prizes) {
    int value = setting[place].points * value_of_a_point;
    if (seen.intelligence.owners[place]) value += value / 2;
    if (setting[side].capital == place) value += 8 * prize;
    if (setting[enemy_of(side)].capital == place) value += doctrine.capital * best;
    for (const Side each : both_sides) {
      if (setting.needs_supply(each) && includes(setting[each].depots, place))
        value += (each == side ? 2 : 1) * prize / count_of(setting[each].depots);
    }
    values.emplace_hint(values.end(), place, value);
  }
  for (const auto& [place, value] : values_for_the_terms(seen, prize)) values[place] += value;
  return values;
}

void add_enemies(const View& seen, const Appraisal& appraisal, Values& values) {
  const auto each = seen.setting->rules.losses_a_point;
  for (const Place place : appraisal.enemy_places()) {
    if (seen.intelligence.owners[place] == seen.side() && values[place] > 0) continue;
    // About a third of a beaten force is lost.
    const Worth points = each ? appraisal.enemy_at(place) / 3 / *each : 0;
    values[place] +=
        appraisal.doctrine.hunting + static_cast<int>(std::min<Worth>(points, 1'000'000));
  }
}

/// Whatever the enemy holds on the shortest line from a depot to troops that are cut off.
void add_supply_lines(const View& seen, const Appraisal& appraisal, Values& values) {
  if (!seen.setting->needs_supply(seen.side())) return;
  const auto supplied = known_supply(seen, seen.armies.at(0));
  const Setting& setting = *seen.setting;
  const Ways lines(setting, setting[seen.side()].depots, {seen.side()});
  const int range = setting.rules.supply_range.value_or(Ways::out_of_reach - 1);
  for (auto& [place, value] : values) {
    if (setting[seen.side()].way_to_a_depot[place] > range) value /= 2;
  }
  for (const auto& [camp, stack] : seen.force().stacks()) {
    if (supplied->reaches(camp) || !lines.reach(camp) || seen.force().strength_of(stack) == 0)
      continue;
    Place place = camp;
    while (lines.cost_to(place) > 0 && !supplied->reaches(lines.before(place)))
      place = lines.before(place);
    const Worth wasting =
        Worth{count_of(stack)} * 100 *
        most_wasted(setting.rules, seen.force().strength_of(stack) / count_of(stack));
    // To lose a fiftieth of the army in a turn is as bad as to lose a point.
    const Worth points = 2 + std::min<Worth>(20, wasting * 50 / appraisal.own_total());
    if (place != camp) values[place] += static_cast<int>(points) * value_of_a_point;
  }
}

/// Income is worth having while there is time to spend it, and a bridge that is down is worth a
/// visit.
void add_means(const View& seen, Values& values) {
  const Setting& setting = *seen.setting;
  int richest = 1;
  for (const Place place : setting.places_with_income)
    richest = std::max(richest, setting[place].income);
  for (const Place place : setting.places_with_income)
    values[place] += static_cast<int>(Worth{value_of_a_point} * setting[place].income *
                                      (setting.turns - seen.turn) / richest / setting.turns);
  for (const Route route : seen.ground().cut) {
    for (const Place end : setting[route].between) values[end] += value_of_a_point / 2;
  }
}

/// The enemy at a place, or no farther from it than `reach`.
Worth threat_to(const Appraisal& appraisal, const Objective& objective, int reach) {
  const Ways& ways = objective.direct_ways_for({});
  Worth threat = 0;
  for (const Place place : appraisal.enemy_places()) {
    if (ways.reach_within(place, reach)) threat += appraisal.enemy_at(place);
  }
  return threat;
}

int usual_speed(const Army& army) {
  int total = 0;
  for (const CounterInfo& counter : army.counters) total += counter.speed;
  return std::max(1, (total + count_of(army.counters) / 2) / count_of(army.counters));
}

/// Returns false if it is safe without troops.
bool set_need(const View& seen, const Appraisal& appraisal, Objective& objective) {
  const Doctrine& doctrine = appraisal.doctrine;
  const Place place = objective.place;
  if (!objective.is_held) {
    objective.need =
        std::max<Worth>(1, appraisal.resistance_at(place) * doctrine.odds_to_attack / 100);
    return true;
  }
  // A vital place is guarded sooner, and at better odds.
  const bool is_vital = objective.is_vital;
  const int reach = usual_speed(seen.army()) * (is_vital ? 3 : 2) / 2;
  const int odds = is_vital ? doctrine.odds_for_the_capital : doctrine.odds_to_hold;
  const int works = bonus_for_each_works * appraisal.works_for(seen.side(), place);
  objective.need = threat_to(appraisal, objective, reach) * odds / (100 + works);
  if (!is_vital) {
    objective.value = objective.value * doctrine.keeping / 100;
    return objective.need > appraisal.usual_counter() / 4;
  }
  const Worth garrison = 1 + appraisal.own_total() * doctrine.garrison / 100;
  objective.is_quiet = objective.need <= garrison;
  objective.need = std::max(objective.need, garrison);
  return true;
}

}  // namespace

Objective::Objective(const View& seen, const Appraisal& appraisal, Place where, int prize)
    : place(where),
      value(prize),
      is_held(seen.intelligence.owners[where] == seen.side() && seen.setting->matters(where)),
      is_opposed(appraisal.enemy_at(where) > 0),
      seen_(&seen),
      appraisal_(&appraisal) {}

const Ways& Objective::ways_for(Troops troops) const {
  const Worth formidable = appraisal_->own_total() * appraisal_->doctrine.avoiding / 100;
  const auto is_avoided = [appraisal = appraisal_, goal = place, formidable](Place each) {
    return each != goal && appraisal->enemy_at(each) > formidable;
  };
  if (std::ranges::none_of(appraisal_->enemy_places(), is_avoided)) return direct_ways_for(troops);
  return search(ways_, troops, is_avoided);
}

const Ways& Objective::direct_ways_for(Troops troops) const {
  return search(direct_ways_, troops, {});
}

const Ways& Objective::search(Searches& made, Troops troops,
                              std::function<bool(Place)> is_blocked) const {
  const Setting& setting = *seen_->setting;
  const Troops alike = setting.companions_of(troops);
  auto found = made.find(alike);
  if (found == made.end()) {
    Ways ways(setting, {place},
              {seen_->side(), alike, std::move(is_blocked), {}, seen_->ground().cut});
    found = made.emplace(alike, std::move(ways)).first;
  }
  return found->second;
}

std::vector<Objective> objectives_for(const View& seen, const Appraisal& appraisal,
                                      Random& random) {
  Values values = values_of_places(seen, appraisal.doctrine);
  add_enemies(seen, appraisal, values);
  add_means(seen, values);
  add_supply_lines(seen, appraisal, values);
  const auto stacks = seen.force().stacks();
  const auto camps = std::views::keys(stacks);
  const Ways from_camps(*seen.setting, {camps.begin(), camps.end()}, {seen.side()});
  const int pace = usual_speed(seen.army());
  // With nothing else to go for, it looks for the enemy. On a large map, it otherwise looks nearby.
  const bool looks_nearby =
      !seen.setting->landmarks.empty() && std::ranges::any_of(values, [&](const auto& each) {
        return seen.intelligence.owners[each.first] != seen.side();
      });
  for (int tries = 0; tries < 3; ++tries) {
    const auto place = static_cast<Place>(random.below(count_of(seen.setting->places)));
    if (appraisal.is_watched(place) || values[place] > 0) continue;
    if (!looks_nearby || from_camps.reach_within(place, turns_to_look * pace))
      values[place] = value_of_a_point / 20;
  }

  const std::vector<Place> vital = places_that_must_be_held(seen);
  const std::vector<Place> goals = places_to_be_reached(seen);
  std::vector<std::pair<Worth, Place>> ranked;
  for (const auto& [place, value] : values) {
    const bool is_own = seen.intelligence.owners[place] == seen.side() && !includes(vital, place) &&
                        !includes(goals, place);
    if (value > 0 && from_camps.reach(place))
      ranked.emplace_back(
          -Worth{value} * (is_own ? 30 : 100) / (2 + from_camps.cost_to(place) / pace), place);
  }
  std::ranges::sort(ranked);
  std::vector<Objective> objectives;
  for (const auto& [rank, place] : ranked | std::views::take(2 * most_objectives)) {
    Objective objective(seen, appraisal, place, values[place] / 5 * random.between(17, 23) / 4);
    objective.is_vital = objective.is_held && includes(vital, place);
    if (objectives.size() < most_objectives &&
        (set_need(seen, appraisal, objective) || includes(goals, place)))
      objectives.push_back(std::move(objective));
  }
  return objectives;
}

}  // namespace sealed::campaign
