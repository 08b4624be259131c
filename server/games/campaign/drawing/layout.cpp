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
ByPlace<Spot> first_guess(const Setting& setting, double length) {
  const Steps from_first = steps_from(setting, Place{});
  const auto farthest = std::ranges::max_element(from_first) - from_first.begin();
  std::vector<Steps> poles{steps_from(setting, static_cast<Place>(farthest))};
  const auto remoteness = [&](Place place) {
    return std::ranges::min(poles |
                            std::views::transform([&](const Steps& pole) { return pole[place]; }));
  };
  while (poles.size() < 4)
    poles.push_back(steps_from(setting, std::ranges::max(from_first.numbers(), {}, remoteness)));
  ByPlace<Spot> spots;
  for (const Place place : from_first.numbers()) {
    const Spot along{static_cast<double>(poles[0][place] - poles[1][place]),
                     static_cast<double>(poles[2][place] - poles[3][place])};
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
  std::vector<Place> loose = setting.places.list_of_numbers();
  std::erase_if(loose, [&](Place place) { return setting[place].point.has_value(); });
  const double length = usual_length(setting);
  ByPlace<Spot> spots =
      loose.empty() ? ByPlace<Spot>(setting.places.size()) : first_guess(setting, length);
  const Spot middle = spot_of(setting.map.size.value_or(Point{})) * 0.5;
  for (const Place place : spots.numbers()) {
    const PlaceInfo& info = setting[place];
    spots[place] = info.cell    ? setting.map.cells.value().middle(*info.cell)
                   : info.point ? spot_of(*info.point)
                                : spots[place] + middle;
  }
  constexpr int pairs_to_spend = 2'000'000;
  const int rounds =
      loose.empty() ? 0 : std::min(300, pairs_to_spend / (count_of(loose) * count_of(spots)));
  std::vector<Steps> steps;
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t each = 0; each < loose.size(); ++each) {
      if (round == 0) steps.push_back(steps_from(setting, loose[each]));
      spots[loose[each]] = relaxed(spots, spots[loose[each]], steps[each], length);
    }
  }
  return spots;
}

}  // namespace sealed::campaign
