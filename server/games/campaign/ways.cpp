#include "games/campaign/ways.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace sealed::campaign {

Ways::Ways(const Setting& setting, const std::vector<Place>& starts, const Search& search)
    : setting_(&setting),
      costs_(setting.places.size(), out_of_reach),
      last_routes_(setting.places.size()) {
  using Reached = std::pair<int, Place>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
  for (const Place start : starts) frontier.emplace(costs_[start] = 0, start);
  while (!frontier.empty()) {
    const auto [cost, place] = frontier.top();
    frontier.pop();
    if (place == search.goal) return;
    if (cost > costs_[place] || (search.blocked != nullptr && (*search.blocked)[place])) continue;
    for (const auto& [route, to] : setting.exits[place]) {
      const RouteInfo& info = setting[route];
      if (cost + info.cost >= costs_[to] || !info.admits(search.side, search.troops)) continue;
      last_routes_[to] = route;
      frontier.emplace(costs_[to] = cost + info.cost, to);
    }
  }
}

std::vector<Route> Ways::way_to(Place place) const {
  std::vector<Route> way;
  for (; costs_[place] > 0; place = before(place)) way.push_back(last_routes_[place]);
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
