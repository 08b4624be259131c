#include "games/campaign/ways.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sealed::campaign {

Ways::Ways(const Setting& setting, const std::vector<Place>& starts, Search search)
    : setting_(&setting), search_(std::move(search)), reached_(setting.places.size()) {
  if (setting.landmarks.empty()) search_.goal.reset();
  for (const Place start : starts) {
    reached_.change(start).cost = 0;
    frontier_.add(least_left_from(start), start);
  }
}

/// No way between two places can cost less than the difference between their ways to a third.
int Ways::least_left_from(Place place) const {
  if (!search_.goal) return 0;
  const Bearings& here = setting_->landmarks[place];
  const Bearings& there = setting_->landmarks[*search_.goal];
  int least = 0;
  for (std::size_t each = 0; each < here.size(); ++each)
    least = std::max(least, std::abs(here[each] - there[each]));
  return least;
}

void Ways::settle_next() const {
  const Place place = frontier_.take();
  if (std::exchange(reached_.change(place).is_settled, true)) return;
  if (search_.is_blocked && search_.is_blocked(place)) return;
  ++effort_;
  const int so_far = reached_[place].cost;
  for (const auto& [route, to] : setting_->exits[place]) {
    const RouteInfo& info = (*setting_)[route];
    const int cost = so_far + info.cost;
    const Reached known = reached_[to];
    // With no goal, places are settled in the very order that breaks a tie.
    if (cost > known.cost || (cost == known.cost && !search_.goal)) continue;
    if (search_.side && !info.admits(*search_.side, search_.troops)) continue;
    if (info.bridge && std::ranges::binary_search(search_.cut, route)) continue;
    if (cost < known.cost) {
      frontier_.add(cost + least_left_from(to), to);
    } else if (const Place rival = (*setting_)[known.last_route].beyond(to);
               std::pair(reached_[rival].cost, rival) <= std::pair(so_far, place)) {
      continue;
    }
    reached_.change(to) = {cost, route, known.is_settled};
  }
}

/// It goes on until nothing is left that could tie, so the way is the same with a goal or without.
bool Ways::reach_within(Place place, int most) const {
  const int ties = search_.goal ? 0 : 1;
  while (!frontier_.empty() &&
         frontier_.lowest_rank() + ties <= std::min(most, reached_[place].cost))
    settle_next();
  return reached_[place].cost <= most;
}

int Ways::cost_to(Place place) const {
  return reach_within(place, out_of_reach - 1) ? reached_[place].cost : out_of_reach;
}

ByPlace<int> Ways::all_costs() const {
  ByPlace<int> costs;
  costs.reserve(setting_->places.size());
  for (const Place place : setting_->places.numbers()) costs.push_back(cost_to(place));
  return costs;
}

Place Ways::before(Place place) const {
  cost_to(place);
  return (*setting_)[reached_[place].last_route].beyond(place);
}

std::vector<Route> Ways::way_to(Place place) const {
  std::vector<Route> way;
  for (int left = cost_to(place); left > 0; left = reached_[place].cost) {
    way.push_back(reached_[place].last_route);
    place = (*setting_)[way.back()].beyond(place);
  }
  std::ranges::reverse(way);
  return way;
}

std::vector<Place> places_along(const Setting& setting, Place start,
                                const std::vector<Route>& way) {
  std::vector<Place> places{start};
  places.reserve(way.size() + 1);
  for (const Route route : way) places.push_back(setting[route].beyond(places.back()));
  return places;
}

}  // namespace sealed::campaign
