#include "games/campaign/ground.hpp"

#include <algorithm>
#include <iterator>

namespace sealed::campaign {

Marked Ground::operator[](Place place) const {
  const auto found = std::ranges::lower_bound(places, place, {}, &Marked::place);
  return found != places.end() && found->place == place ? *found : Marked{place};
}

void Ground::set(const Marked& marked) {
  auto found = std::ranges::lower_bound(places, marked.place, {}, &Marked::place);
  if (found != places.end() && found->place == marked.place) found = places.erase(found);
  if (marked != Marked{marked.place}) places.insert(found, marked);
}

void Ground::set_cut(Route route, bool is_down) {
  std::erase(cut, route);
  if (is_down) cut.insert(std::ranges::lower_bound(cut, route), route);
}

int Ground::works_at(const Setting& setting, Place place) const {
  return std::min(most_works, setting[place].works + (*this)[place].dug);
}

int Ground::forage_at(const Setting& setting, Place place) const {
  return std::max(0, setting[place].forage - (*this)[place].foraged);
}

int Ground::provisions_at(const Setting& setting, Place place) const {
  return std::max(0, setting[place].fort - (*this)[place].consumed);
}

std::vector<Place> Ground::depots_built_by(Side side) const {
  std::vector<Place> depots;
  for (const Marked& each : places) {
    if (each.depot == side) depots.push_back(each.place);
  }
  return depots;
}

std::vector<Place> Ground::all_depots_of(const Setting& setting, Side side) const {
  std::vector<Place> depots = depots_built_by(side);
  depots.insert(depots.end(), setting[side].depots.begin(), setting[side].depots.end());
  return depots;
}

void Ground::look_at(const Setting& setting, const Ground& truth, Place place) {
  if (empty() && truth.empty()) return;
  change(place, [there = truth[place]](Marked& known) {
    known.dug = there.dug;
    known.depot = there.depot;
  });
  for (const Exit& exit : setting.exits[place]) {
    if (is_cut(exit.route) != truth.is_cut(exit.route))
      set_cut(exit.route, truth.is_cut(exit.route));
  }
}

void Ground::visit(const Setting& setting, const Ground& truth, Place place) {
  look_at(setting, truth, place);
  set(truth[place]);
}

std::vector<Place> Ground::at_odds_with(const Setting& setting, const Ground& truth) const {
  std::vector<Place> odd;
  for (const Marked& each : places) {
    if (each != truth[each.place]) odd.push_back(each.place);
  }
  for (const Marked& each : truth.places) {
    if (each != (*this)[each.place]) odd.push_back(each.place);
  }
  std::vector<Route> bridges;
  std::ranges::set_symmetric_difference(cut, truth.cut, std::back_inserter(bridges));
  for (const Route route : bridges)
    std::ranges::copy(setting[route].between, std::back_inserter(odd));
  return odd;
}

}  // namespace sealed::campaign
