#include <algorithm>

#include "games/montrose/computer.hpp"

namespace sealed::montrose {
namespace {

constexpr int turns_until_cold = 8;

/// Sends each army to the best square that no other has. `cost` takes an army and a square.
template <class Cost>
Order assign_squares(const View& view, Cost cost) {
  Order order;
  std::vector<Square> taken;
  taken.reserve(view.armies.size());
  for (const Army& army : view.armies) taken.push_back(army.square);
  for (const Army& army : view.armies) {
    std::erase(taken, army.square);
    Square best = army.square;
    int least = cost(army, best);
    for (const Square step : view.scenario->roads_from(army.square)) {
      const int each = cost(army, step);
      if (each < least && std::ranges::count(taken, step) == 0)
        std::tie(best, least) = std::pair(step, each);
    }
    taken.push_back(best);
    if (best != army.square) order.marches[army.commander] = best;
  }
  return order;
}

}  // namespace

Order random_march(const View& view, Random& random) {
  if (view.side() == covenant)
    return assign_squares(view, [&](const Army&, Square) { return random.below(100); });
  const Map& map = view.scenario->map;
  const Card card = view.montrose.value().card();
  Order order{.takes_pikes = view.may_take_pikes() && random.chance(20)};
  Whereabouts place = view.montrose->place;
  for (int left = steps_allowed_by(card); left > 0 && random.chance(80); --left) {
    order.steps.push_back(random.pick(place.steps(map)));
    place = place.after(map, order.steps.back());
  }
  return order;
}

/// The armies make for where Montrose was last seen. When that trail is cold they share out the
/// towns that are left, since he must come to each in the end.
Order computer_covenanter(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  const auto sighting = std::ranges::find(view.sightings, montrose_id, &Sighting::commander);
  const Square last_seen = sighting == view.sightings.end() ? scenario.map.start : sighting->square;
  const int age = view.standing.turn - (sighting == view.sightings.end() ? 0 : sighting->turn);
  std::vector<Square> towns = scenario.map.objectives;
  std::erase_if(towns, [&](Square town) { return view.standing.is_taken(town); });
  std::map<std::string, Square> goals;
  while (!towns.empty() && goals.size() < view.armies.size()) {
    std::tuple<int, std::string, Square> nearest{last_turn, "", {}};
    for (const Army& army : view.armies) {
      for (const Square town : towns) {
        if (!goals.contains(army.commander))
          nearest = std::min(nearest, {scenario.marches(army.square, town), army.commander, town});
      }
    }
    goals[std::get<std::string>(nearest)] = std::get<Square>(nearest);
    std::erase(towns, std::get<Square>(nearest));
  }
  return assign_squares(view, [&](const Army& army, Square square) {
    const bool chases = !goals.contains(army.commander) || age <= turns_until_cold;
    return 4 * scenario.marches(square, chases ? last_seen : goals.at(army.commander)) +
           random.below(4);
  });
}

}  // namespace sealed::montrose
