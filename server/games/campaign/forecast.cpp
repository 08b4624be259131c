#include "games/campaign/forecast.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/rules/supply.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {

Timetable timetable_of(const View& seen, const OwnArmy& own, const Column& column) {
  const bool marches_now = seen.stage == Stage::marches;
  const int later = speed_of(*own.army, column.counters, {});
  const int now = marches_now ? speed_of(*own.army, column.counters, seen.weather_now()) : 0;
  Timetable timetable{places_along(*seen.setting, own.force.place_of(column), column.way),
                      {seen.turn}};
  int owed = own.force.debt_of(column.counters) - column.paid - now;
  for (const Route route : column.way) {
    owed += (*seen.setting)[route].cost;
    timetable.turns.push_back(seen.turn + (std::max(0, owed) + later - 1) / later);
  }
  return timetable;
}

std::optional<SupplyLines> known_supply(const View& seen, Side side,
                                        const std::vector<Place>& taken) {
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
  for (const Place place : taken) {
    if (!std::ranges::binary_search(enemy_troops, place)) owners.set(place, side);
  }
  return SupplyLines(*seen.setting, side, std::move(owners), enemy_troops);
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
    std::map<Place, std::vector<Counter>> troops;
    for (const Counter counter : counters.numbers()) {
      const auto place = counters[counter].place;
      if (!place || counters[counter].strength == 0) continue;
      taken.push_back(*place);
      if (!warned[counter]) troops[*place].push_back(counter);
    }
    const SupplyLines lines = known_supply(seen, own.side, taken).value();
    for (const auto& [place, hungry] : troops) {
      if (lines.reach(place)) continue;
      hunger.push_back({place, hungry, this_turn});
      for (const Counter counter : hungry) warned[counter] = true;
    }
  }
  return hunger;
}

}  // namespace sealed::campaign
