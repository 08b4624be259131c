#include "games/campaign/forecast.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/rules/forced_marches.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {

Timetable timetable_of(const View& seen, const OwnArmy& own, const Column& column) {
  const auto speed = [&](int change) {
    return speed_of(*seen.setting, *own.army, own.force, column.counters, change);
  };
  const int later = speed(0);
  const int haste = haste_of(*seen.setting, own.force, column);
  const bool marches_now = seen.stage == Stage::marches && !column.waits_after(seen.turn) &&
                           !own.force.is_shut_in(column);
  const int first_turn =
      marches_now ? seen.turn : std::max(seen.turn + 1, column.sets_out.value_or(0));
  const int first = speed(haste + (marches_now ? seen.weather_now().speed : 0));
  Timetable timetable{places_along(*seen.setting, own.force.place_of(column), column.way),
                      {seen.turn}};
  const int paid_by_waiting = column.waits_after(seen.turn) ? (first_turn - seen.turn) * later : 0;
  int owed =
      std::max(0, own.force.debt_of(column.counters) - paid_by_waiting) - column.paid - first;
  for (const Route route : column.way) {
    owed += (*seen.setting)[route].cost;
    timetable.turns.push_back(first_turn + (std::max(0, owed) + later - 1) / later);
  }
  return timetable;
}

std::optional<Supply> known_supply(const View& seen, const OwnArmy& own,
                                   const std::vector<Place>& taken) {
  const Side side = own.side;
  if (!seen.setting->traces_supply(side)) return std::nullopt;
  Owners owners = seen.intelligence.owners;
  std::vector<Place> enemy_troops;
  for (const OwnArmy& other : seen.armies) {
    if (other.side != side) enemy_troops = places_with_troops(other.force);
  }
  for (const Sighting& each : seen.intelligence.sightings) {
    if (each.side != side && each.turn >= seen.turn - 1 && each.may_be_troops())
      enemy_troops.push_back(each.place);
  }
  std::ranges::sort(enemy_troops);
  Ground ground = seen.ground();
  for (const Task& task : own.force.tasks) {
    if (task.bridge) ground.set_cut(*task.bridge, task.job == Job::cut);
    if (task.job == Job::build)
      ground.change(task.place, [&](Marked& there) { there.depot = side; });
    if (task.job == Job::abandon)
      ground.change(task.place, [](Marked& there) { there.depot.reset(); });
  }
  for (const Place place : taken) {
    if (!std::ranges::binary_search(enemy_troops, place)) owners.set(place, side);
  }
  return Supply(*seen.setting, side, own.force, std::move(owners), ground, std::move(enemy_troops));
}

std::optional<int> turns_to_run(const View& seen, Place fort) {
  const Marked there = seen.ground()[fort];
  if (there.drain == 0) return std::nullopt;
  return (seen.ground().provisions_at(*seen.setting, fort) + there.drain - 1) / there.drain;
}

std::vector<Hunger> hunger_ahead(const View& seen, const OwnArmy& own) {
  if (!seen.setting->traces_supply(own.side)) return {};
  std::vector<Hunger> hunger;
  ByCounter<bool> warned(own.force.counters.size());
  for (const bool this_turn : {true, false}) {
    ByCounter<CounterState> counters = own.force.counters;
    std::vector<Place> taken;
    for (const Column& column : own.force.columns) {
      if (own.army->troops_among(column.counters).empty()) continue;
      auto [places, turns] = timetable_of(seen, own, column);
      if (this_turn) places.resize(static_cast<std::size_t>(std::ranges::count(turns, seen.turn)));
      taken.insert(taken.end(), places.begin() + 1, places.end());
      for (const Counter counter : column.counters) counters[counter].place = places.back();
    }
    for (const CounterState& each : counters) {
      if (each.place && each.strength > 0) taken.push_back(*each.place);
    }
    const Supply supply = known_supply(seen, own, taken).value();
    std::map<std::pair<Place, Fare>, std::vector<Counter>> wanting;
    for (const Counter counter : counters.numbers()) {
      const CounterState& state = counters[counter];
      if (!state.place || state.strength == 0 || warned[counter] || supply.reaches(state)) continue;
      wanting[{*state.place,
               fare_of(*seen.setting, seen.ground(), (*own.army)[counter], state, false)}]
          .push_back(counter);
      warned[counter] = true;
    }
    for (const auto& [meal, some] : wanting)
      hunger.push_back({meal.first, some, this_turn, meal.second});
  }
  return hunger;
}

}  // namespace sealed::campaign
