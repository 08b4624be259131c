#include "games/campaign/state.hpp"

#include <stdexcept>

#include "games/campaign/rules/transports.hpp"

namespace sealed::campaign {
namespace {

void insist(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

void check_columns(const Campaign& campaign, Side side) {
  const Setting& setting = campaign.setting();
  const Force& force = campaign.forces[side];
  ByCounter<int> columns(force.counters.size());
  for (const Column& column : force.columns) {
    Place place = force.place_of(column);
    for (const Counter counter : column.counters) {
      insist(++columns[counter] == 1, "a counter is in one column at most");
      insist(force[counter].place == place, "a column is in one place");
    }
    insist(column.paid < setting[column.way.at(0)].cost, "a route that is paid for is taken");
    insist(speed_of(setting, campaign.army(side), force, column.counters) > 0, "a column can move");
    const Troops troops = travelling_as(campaign.army(side), force, column.counters);
    for (const Route route : column.way) {
      insist(includes(setting[route].between, place), "a way has no gaps");
      insist(setting[route].admits(side, troops), "a way is open to its column");
      place = setting[route].beyond(place);
    }
  }
}

}  // namespace

const Weather& Common::weather_in(const Setting& setting) const {
  static const Weather fair;
  return weather ? setting.weather.at(static_cast<std::size_t>(*weather)) : fair;
}

void Campaign::reform(Side side, Army anew) {
  const Army& first = definition->armies[side];
  altered[side].clear();
  for (const Counter counter : anew.counters.numbers()) {
    if (static_cast<std::size_t>(counter) >= first.counters.size() ||
        anew[counter] != first[counter])
      altered[side].push_back({counter, anew[counter]});
  }
  anew.call_the_roll();
  words[side].reset();
  grown[side] = std::make_shared<const Army>(std::move(anew));
}

void Campaign::hand_over(Place place, std::optional<Side> side) {
  owners.set(place, side);
  if (const auto builder = ground[place].depot; builder && builder != side)
    ground.change(place, [](Marked& there) { there.depot.reset(); });
}

void Campaign::mend(Mendings anew) {
  if (mended && anew == mendings) return;
  mendings = std::move(anew);
  mended = std::make_shared<const Setting>(with_mendings(definition->setting, mendings));
  redrawn.reset();
}

void Campaign::belongs_to(const Definition& its_own) {
  definition = &its_own;
  // No ruling changes who owned a place at the start.
  owners.belongs_to(definition->setting);
  for (Intelligence& known : intelligence) known.owners.belongs_to(definition->setting);
  happenings.resize(definition->events.size());
  if (!mendings.empty()) mend(mendings);
  for (const Side side : both_sides) {
    if (altered[side].empty()) continue;
    Army whole = definition->armies[side];
    whole.counters.resize(forces[side].counters.size());
    for (const auto& [counter, info] : altered[side]) whole.counters[counter] = info;
    reform(side, std::move(whole));
  }
}

Census census_of(const Campaign& campaign) {
  Census census;
  for (const Side side : both_sides) {
    census[side] = PlaceTable<Presence>(campaign.setting().places.size());
    for (const Counter counter : campaign.forces[side].counters.numbers()) {
      const auto place = campaign.forces[side][counter].place;
      if (!place) continue;
      Presence& there = census[side].change(*place);
      if (campaign.forces[side][counter].inside) {
        ++there.inside;
        continue;
      }
      ++there.counters;
      there.troops += is_troops(campaign.army(side)[counter].kind) ? 1 : 0;
    }
  }
  return census;
}

void check_invariants(const Campaign& campaign) {
  insist(campaign.turn <= campaign.setting().turns, "there is no turn after the last");
  insist(campaign.finish.has_value() == (campaign.stage == Stage::over), "an end is final");
  insist(campaign.battles.empty() != (campaign.stage == Stage::table),
         "only the table has battles");
  for (const Side side : both_sides) {
    check_columns(campaign, side);
    insist(campaign.forces[side].treasury >= 0, "nobody spends what he has not got");
    for (const Counter counter : campaign.army(side).counters.numbers()) {
      const CounterState& state = campaign.forces[side][counter];
      const CounterInfo& info = campaign.army(side)[counter];
      insist(!state.place || !state.due_at, "a counter arrives once");
      insist((state.strength > 0) == (is_troops(info.kind) && (state.place || state.due_at)),
             "troops have strength until they are lost");
      insist(state.want.eaten <= info.rations.value_or(0), "nobody eats more than he carries");
      insist(!state.inside || state.place, "a garrison is on the map");
      insist(!state.aboard || room_in(campaign.army(side), campaign.forces[side],
                                      campaign.forces[side].stack_at(state.place.value())) > 0,
             "troops at sea have ships");
    }
  }
}

}  // namespace sealed::campaign
