// The quick searches, held to plain ones that go over the whole map.

#include <gmock/gmock.h>

#include <set>

#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/supply_lines.hpp"
#include "tests/support/random_campaign.hpp"

namespace sealed::campaign {
namespace {

/// Large enough to have landmarks, with walls, lakes and many ways that cost the same.
Setting rough_country(Random& random) {
  nlohmann::json file = nlohmann::json::parse(R"({
    "format": 2, "title": "Rough", "turns": 1, "rules": {},
    "grid": {"columns": 16, "rows": 12, "numbering": {"first": "1"}, "costs": {"wood": 2, "hill": 3}},
    "sides": [{"name": "Red", "depots": [1, 16]}, {"name": "Blue"}],
    "routes": [{"between": [1, 16], "cost": 9, "only": "blue"}, {"between": [2, 14], "cost": 12}],
    "counters": [{"side": "red", "name": "A", "strength": 1, "at": 1},
                 {"side": "blue", "name": "B", "strength": 1, "at": 2}]})");
  file["grid"]["shape"] = random.pick(std::array{"hex-columns", "squares"});
  if (random.chance(60)) file["rules"]["supply_range"] = random.between(0, 25);
  file["grid"]["terrain"].push_back(".");
  for (int row = 1; row < 12; ++row) {
    std::string signs;
    while (signs.size() < 16) signs += random.pick(std::string_view("........wwh~##"));
    file["grid"]["terrain"].push_back(signs);
  }
  return read_definition(Json::parse(file.dump())).definition.value().setting;
}

/// As version 1 of the rules searched, which a replay depends on.
struct PlainSearch {
  PlainSearch(const Setting& setting, const std::vector<Place>& starts, Troops troops,
              const std::set<Place>& blocked)
      : costs(setting.places.size(), Ways::out_of_reach), ways(setting.places.size()) {
    std::set<std::pair<int, Place>> frontier;
    for (const Place start : starts) frontier.emplace(costs[start] = 0, start);
    while (!frontier.empty()) {
      const auto [cost, place] = frontier.extract(frontier.begin()).value();
      if (cost > costs[place] || blocked.contains(place)) continue;
      for (const auto& [route, to] : setting.exits[place]) {
        if (cost + setting[route].cost >= costs[to] || !setting[route].admits(Side::first, troops))
          continue;
        (ways[to] = ways[place]).push_back(route);
        frontier.emplace(costs[to] = cost + setting[route].cost, to);
      }
    }
  }

  ByPlace<int> costs;
  ByPlace<std::vector<Route>> ways;
};

TEST(AMarch, TakesTheSameWayAsASearchOfTheWholeMapFinds) {
  Random random(derive_key({"ways"}));
  const Troops foot = usual_troops_on(RouteKind::road);
  for (int map = 0; map < 12; ++map) {
    const Setting setting = rough_country(random);
    ASSERT_FALSE(setting.landmarks.empty());
    const Place from = random.pick(setting.places.list_of_numbers());
    const PlainSearch plain(setting, {from}, foot, {});
    const Ways aimless(setting, {from}, {Side::first, foot});
    for (const Place goal : setting.places.numbers()) {
      const Ways aimed(setting, {from}, {Side::first, foot, {}, goal});
      for (const Ways* ways : {&aimed, &aimless}) {
        ASSERT_EQ(ways->cost_to(goal), plain.costs[goal]);
        if (!ways->reach(goal)) continue;
        ASSERT_EQ(ways->way_to(goal), plain.ways[goal]);
      }
    }
  }
}

TEST(SupplyLines, ReachTheSamePlacesAsASearchOfTheWholeMapFinds) {
  Random random(derive_key({"supply"}));
  std::set<bool> answers;
  for (int map = 0; map < 25; ++map) {
    const Setting setting = rough_country(random);
    const std::vector<Place> places = setting.places.list_of_numbers();
    Owners owners(setting);
    std::vector<Place> troops;
    std::set<Place> blocked;
    for (int count = random.between(0, 40); count > 0; --count) {
      const Place place = *blocked.insert(random.pick(places)).first;
      random.chance(50) ? troops.push_back(place) : owners.set(place, Side::second);
    }
    std::vector<Place> depots = setting[Side::first].depots;
    std::erase_if(depots, [&](Place depot) { return owners[depot] != Side::first; });
    const PlainSearch plain(setting, depots, {}, blocked);
    for (int fresh = 0; fresh < 20; ++fresh) {
      const SupplyLines lines(setting, Side::first, owners, {}, troops);
      for (int asked = 0; asked < 12; ++asked) {
        const Place place = random.pick(places);
        const int range = setting.rules.supply_range.value_or(Ways::out_of_reach - 1);
        ASSERT_EQ(lines.reach(place), plain.costs[place] <= range) << map << setting[place].name;
        answers.insert(lines.reach(place));
      }
    }
  }
  EXPECT_EQ(answers.size(), 2);
}

}  // namespace
}  // namespace sealed::campaign
