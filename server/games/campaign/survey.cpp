#include "games/campaign/survey.hpp"

#include <algorithm>

#include "games/campaign/ways.hpp"

namespace sealed::campaign {
namespace {

/// A smaller map is searched as quickly without.
constexpr int fewest_places_for_landmarks = 100;

void survey_for(Side side, Setting& setting) {
  SideFacts& facts = setting.sides[side];
  facts.homes = setting.places.list_of_numbers();
  std::erase_if(facts.homes, [&](Place place) { return setting[place].owner != side; });
  facts.points = 0;
  for (const Place home : facts.homes) facts.points += setting[home].points;
  facts.way_home = Ways(setting, facts.homes, {side}).all_costs();
  facts.way_to_a_depot = Ways(setting, facts.depots, {side}).all_costs();
  if (facts.capital) facts.way_to_capital = Ways(setting, {*facts.capital}, {side}).all_costs();
}

/// Each is as far as can be from those before it.
void choose_landmarks(Setting& setting) {
  setting.landmarks.clear();
  if (count_of(setting.places) < fewest_places_for_landmarks) return;
  setting.landmarks.resize(setting.places.size());
  const auto costs_from = [&](Place place) { return Ways(setting, {place}, {}).all_costs(); };
  const auto middle = static_cast<Route>(setting.routes.size() / 2);
  ByPlace<int> remoteness = costs_from(setting[middle].between[0]);
  std::ranges::replace(remoteness, Ways::out_of_reach, -1);
  for (std::size_t number = 0; number < Bearings{}.size(); ++number) {
    const ByPlace<int> costs =
        costs_from(static_cast<Place>(std::ranges::max_element(remoteness) - remoteness.begin()));
    for (const Place place : costs.numbers()) {
      setting.landmarks[place].at(number) = costs[place];
      remoteness[place] = std::min(remoteness[place], costs[place]);
    }
  }
}

}  // namespace

void survey(Setting& setting) {
  const auto places_where = [&](auto test) {
    std::vector<Place> places = setting.places.list_of_numbers();
    std::erase_if(places, [&](Place place) { return !test(place); });
    return places;
  };
  setting.prizes = places_where([&](Place place) { return setting.matters(place); });
  setting.places_with_income = places_where([&](Place place) { return setting[place].income > 0; });
  setting.places_with_works = places_where([&](Place place) { return setting[place].works > 0; });
  setting.troops_on_routes.clear();
  for (const RouteInfo& route : setting.routes) {
    if (!includes(setting.troops_on_routes, route.for_))
      setting.troops_on_routes.push_back(route.for_);
  }
  for (const Side side : both_sides) survey_for(side, setting);
  choose_landmarks(setting);
}

}  // namespace sealed::campaign
