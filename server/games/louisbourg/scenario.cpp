#include "games/louisbourg/scenario.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>

namespace sealed::louisbourg {
namespace {

void require(bool holds, std::string_view subject, std::string_view fault) {
  if (!holds) throw std::invalid_argument(fmt::format("In the scenario, {} {}.", subject, fault));
}

void index_places(Scenario& scenario) {
  require(scenario.places.size() <= most_places, "the map", "has too many places");
  Places fortresses;
  for (const PlaceInfo& info : scenario.places) {
    const Place place = scenario.place(info.id);
    require(!scenario.everywhere.contains(place), info.id, "is listed twice");
    require(info.terrain.size() == scenario.combat.terrains.size() &&
                std::reduce(info.terrain.begin(), info.terrain.end()) == d10,
            info.id, "needs a terrain for each face of a D10");
    scenario.everywhere |= place;
    if (info.fortress) fortresses |= place;
    if (info.beach) scenario.beaches |= place;
    if (info.gun) scenario.batteries |= place;
    if (info.approach) scenario.approaches |= place;
    if (info.sites > 0) scenario.gallery_sites |= place;
  }
  require(fortresses.size() == 1, "the map", "needs exactly one fortress");
  require(!scenario.beaches.empty(), "the map", "needs a beach");
  scenario.fortress = fortresses.front();
}

void index_routes(Scenario& scenario) {
  for (const Route& route : scenario.routes) {
    const Place one = scenario.place(route.between[0]);
    const Place other = scenario.place(route.between[1]);
    scenario.adjoining[one] |= other;
    scenario.adjoining[other] |= one;
  }
  for (const Place place : scenario.everywhere) {
    require(!scenario.adjoining[place].empty(), scenario[place].id, "has no route");
    scenario.ways[garrison][place] = scenario.adjoining[place];
    scenario.ways[besieger][place] = scenario.adjoining[place] - scenario.fortress;
  }
}

void find_first_steps(Scenario& scenario, Side side) {
  const auto& marches = scenario.marches_between[side];
  for (const Place from : scenario.everywhere) {
    for (const Place aim : scenario.everywhere)
      scenario.first_steps[side][from][aim] = scenario.ways[side][from].where(
          [&](Place to) { return marches[to][aim] < marches[from][aim]; });
  }
}

void measure_marches(Scenario& scenario, Side side, Place start) {
  ByPlace<std::uint8_t>& marches = scenario.marches_between[side][start];
  marches.fill(most_places);
  Places reached = start;
  Places frontier = start;
  for (std::uint8_t count = 0; !frontier.empty(); ++count) {
    Places next;
    for (const Place place : frontier) {
      marches[place] = count;
      next |= scenario.ways[side][place];
    }
    frontier = next - reached;
    reached |= next;
  }
}

void index_counters(Scenario& scenario) {
  require(scenario.counters.size() <= most_counters, "the armies", "have too many counters");
  std::set<std::string> named;
  for (std::size_t i = 0; i < scenario.counters.size(); ++i) {
    const CounterInfo& info = scenario.counters[i];
    const auto counter = static_cast<Counter>(i);
    const Side side = info.side == scenario.sides[besieger].id ? besieger : garrison;
    require(info.side == scenario.sides[side].id, info.id, "belongs to neither side");
    // A tabletop result names the leaders and regiments of both sides, but never a decoy.
    const bool decoy = info.kind == CounterKind::decoy;
    require(named.insert(decoy ? info.side + info.id : info.id).second, info.id, "is listed twice");
    scenario.army[side] |= counter;
    if (decoy) {
      scenario.decoys |= counter;
    } else if (info.kind == CounterKind::leader) {
      require(info.rank && info.quality, info.id, "needs a rank and a quality");
      scenario.leaders |= counter;
    } else {
      require(info.troops && info.figures > 0, info.id, "needs a class of troops and figures");
      require(scenario.combat.morale.contains(name_of(info.troops.value_or(Troops{}))), info.id,
              "has no morale");
      scenario.regiments |= counter;
    }
  }
}

}  // namespace

Scenario::Scenario(ScenarioFile file) : ScenarioFile(std::move(file)) {
  index_places(*this);
  index_routes(*this);
  index_counters(*this);
  require(!scales.empty(), "the list of scales", "is empty");
  for (const Quality quality : {Quality::efficient, Quality::plodding, Quality::buffoon}) {
    require(combat.decks.contains(name_of(quality)), name_of(quality), "has no deck");
  }
  for (const Side side : both_sides) {
    for (const Place start : everywhere) measure_marches(*this, side, start);
    find_first_steps(*this, side);
  }
}

Place Scenario::place(std::string_view place_id) const {
  const auto found = std::ranges::find(places, place_id, &PlaceInfo::id);
  require(found != places.end(), place_id, "is not a place");
  return static_cast<Place>(found - places.begin());
}

Counter Scenario::counter(Side side, std::string_view counter_id) const {
  const Counters found =
      army[side].where([&](Counter each) { return (*this)[each].id == counter_id; });
  require(!found.empty(), counter_id, "is not a counter of that side");
  return found.front();
}

std::optional<Counter> Scenario::commander(Counters stack) const {
  std::optional<Counter> senior;
  for (const Counter leader : stack& leaders) {
    if (!senior || (*this)[leader].rank < (*this)[*senior].rank) senior = leader;
  }
  return senior;
}

Places Scenario::around(Places centres) const {
  Places near = centres;
  for (const Place centre : centres) near |= adjoining[centre];
  return near;
}

Places Scenario::supplied(Side side, Places ground, std::optional<Place> base) const {
  Places reached;
  for (Places frontier = base ? ground & *base : Places{}; !frontier.empty();) {
    reached |= frontier;
    Places next;
    for (const Place place : frontier) next |= ways[side][place];
    frontier = (next & ground) - reached;
  }
  return reached;
}

}  // namespace sealed::louisbourg
