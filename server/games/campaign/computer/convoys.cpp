#include "games/campaign/computer/convoys.hpp"

#include <algorithm>
#include <set>

#include "games/campaign/rules/transports.hpp"

namespace sealed::campaign {
namespace {

/// Of the best place on land that it could get to in time, and that such a force could take or
/// keep.
Worth best_prospect(const View& seen, const std::vector<Objective>& objectives, const Body& body,
                    Worth force) {
  Worth best = 0;
  for (const Objective& objective : objectives) {
    const int turns = turns_to(seen, body, objective);
    if (seen.turn + turns - 1 <= seen.setting->turns && !objective.is_quiet &&
        objective.need <= force && seen.setting->has_a_land_route(objective.place))
      best = std::max(best, Worth{objective.value} * 100 / (2 + turns));
  }
  return best;
}

void take_on(const View& seen, Body& convoy, const Body& body) {
  convoy.counters.insert(convoy.counters.end(), body.counters.begin(), body.counters.end());
  convoy.worth += body.worth;
  const bool is_stuck =
      seen.setting->rules.leaders_needed && seen.army().are_leaderless(convoy.counters);
  convoy.speed = is_stuck ? 0 : speed_of(*seen.setting, seen.army(), seen.force(), convoy.counters);
}

void form_convoy(const View& seen, const std::vector<Objective>& objectives, Place place,
                 std::vector<Body>& bodies) {
  const Army& army = seen.army();
  const Force& force = seen.force();
  Body convoy{.place = place, .troops = Troops(Kind::ship)};
  const auto is_free_here = [&](const Body& body) {
    return body.place == place && !force[body.counters.back()].inside &&
           speed_of(*seen.setting, army, force, body.counters) > 0;
  };
  std::erase_if(bodies, [&](const Body& body) {
    const bool is_aboard =
        std::ranges::any_of(body.counters, [&](Counter each) { return force[each].aboard; });
    if (!is_free_here(body) || (!is_aboard && room_in(army, force, body.counters) == 0))
      return false;
    if (convoy.counters.empty()) convoy.column = body.column;
    take_on(seen, convoy, body);
    return true;
  });
  if (convoy.counters.empty()) return;
  Body laden = convoy;
  Worth by_land = 0;
  std::vector<Body> ashore = bodies;
  std::erase_if(ashore, [&](const Body& body) {
    if (!is_free_here(body) || load_of(army, force, body.counters) == 0) return false;
    Body fuller = laden;
    take_on(seen, fuller, body);
    if (!are_carried(army, force, fuller.counters)) return false;
    laden = std::move(fuller);
    by_land = std::max(by_land, best_prospect(seen, objectives, body, laden.worth));
    return true;
  });
  const bool sails = best_prospect(seen, objectives, laden, laden.worth) > by_land;
  if (sails) bodies = std::move(ashore);
  bodies.push_back(std::move(sails ? laden : convoy));
}

}  // namespace

void form_convoys(const View& seen, const std::vector<Objective>& objectives,
                  std::vector<Body>& bodies) {
  std::set<Place> ports;
  for (const Body& body : bodies) {
    if (room_in(seen.army(), seen.force(), body.counters) > 0) ports.insert(body.place);
  }
  for (const Place port : ports) form_convoy(seen, objectives, port, bodies);
}

}  // namespace sealed::campaign
