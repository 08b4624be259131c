#include "games/campaign/drawing/layout.hpp"

#include <algorithm>
#include <cstdint>

namespace sealed::campaign {
namespace {

using Steps = ByPlace<std::int16_t>;

/// A place that cannot be reached counts as a little beyond the farthest that can.
Steps steps_from(const Setting& setting, Place start) {
  Steps steps(setting.places.size(), -1);
  std::vector<Place> order{start};
  steps[start] = 0;
  for (std::size_t next = 0; next < order.size(); ++next) {
    const auto further = static_cast<std::int16_t>(steps[order[next]] + 1);
    for (const Exit& exit : setting.exits[order[next]]) {
      if (steps[exit.to] >= 0) continue;
      steps[exit.to] = further;
      order.push_back(exit.to);
    }
  }
  std::ranges::replace(steps, std::int16_t{-1}, static_cast<std::int16_t>(steps[order.back()] + 2));
  return steps;
}

/// The length of a route between places that have points.
double usual_length(const Setting& setting) {
  double total = 0;
  int count = 0;
  for (const RouteInfo& route : setting.routes) {
    const auto one = setting[route.between[0]].point;
    const auto other = setting[route.between[1]].point;
    if (!one || !other) continue;
    total += (spot_of(*one) - spot_of(*other)).length();
    ++count;
  }
  if (total > 0) return total / count;
  const auto size = setting.map.has_picture ? setting.map.size : std::nullopt;
  return size ? std::min(size->x, size->y) / (1 + std::sqrt(setting.places.size())) : 100;
}

/// Each axis runs between two places that are far from each other, and from those already used.
ByPlace<Spot> first_guess(const ByPlace<Steps>& steps, double length) {
  std::vector<Place> poles{
      static_cast<Place>(std::ranges::max_element(steps[Place{}]) - steps[Place{}].begin())};
  const auto remoteness = [&](Place place) {
    return std::ranges::min(poles |
                            std::views::transform([&](Place pole) { return steps[pole][place]; }));
  };
  while (poles.size() < 4) poles.push_back(std::ranges::max(steps.numbers(), {}, remoteness));
  ByPlace<Spot> spots;
  for (const Steps& to : steps) {
    const Spot along{static_cast<double>(to[poles[0]] - to[poles[1]]),
                     static_cast<double>(to[poles[2]] - to[poles[3]])};
    // The golden angle parts any that would lie together.
    spots.push_back((along * 0.5 + bearing(2.4 * static_cast<double>(spots.size())) * 0.3) *
                    length);
  }
  return spots;
}

/// One step of stress majorization: where all the others would have it, the near ones counting
/// most.
Spot relaxed(const ByPlace<Spot>& spots, Spot own, const Steps& steps, double length) {
  Spot sum;
  double weights = 0;
  auto other = spots.begin();
  for (const double count : steps) {
    const Spot there = *other++;
    if (count == 0) continue;
    const double weight = 1 / (count * count);
    const Spot away = own - there;
    sum = sum + (there + away * (count * length / (away.length() + 1e-9))) * weight;
    weights += weight;
  }
  return sum * (1 / weights);
}

}  // namespace

ByPlace<Spot> lay_out(const Setting& setting) {
  const auto is_loose = [](const PlaceInfo& place) { return !place.point; };
  ByPlace<Spot> spots(setting.places.size());
  ByPlace<Steps> steps;
  const double length = usual_length(setting);
  if (std::ranges::any_of(setting.places, is_loose)) {
    for (const Place place : setting.places.numbers()) steps.push_back(steps_from(setting, place));
    spots = first_guess(steps, length);
  }
  const Spot middle = spot_of(setting.map.size.value_or(Point{})) * 0.5;
  for (const Place place : spots.numbers())
    spots[place] = setting[place].point ? spot_of(*setting[place].point) : spots[place] + middle;
  constexpr int pairs_to_spend = 2'000'000;
  const int rounds = std::min(300, pairs_to_spend / (count_of(spots) * count_of(spots)));
  for (int round = 0; round < rounds; ++round) {
    for (const Place place : steps.numbers()) {
      if (is_loose(setting[place]))
        spots[place] = relaxed(spots, spots[place], steps[place], length);
    }
  }
  return spots;
}

}  // namespace sealed::campaign
