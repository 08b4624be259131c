#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "games/montrose/turn.hpp"
#include "tests/support/every_roll.hpp"

namespace sealed::montrose {
namespace {

const Scenario& highlands() {
  static const Scenario scenario(1);
  return scenario;
}

/// Every outcome of some of the printed tables, with the rest cut down to a single face.
template <class Keep, class Describe>
std::map<std::string, double> outcomes(bool first, Keep keep, Describe describe) {
  CovenantTables tables{{0}, {2}, {0}, {0}, {Grade::D}, {Grade::D}};
  keep(tables, highlands().troops.covenant);
  return over_every_roll([&](Resolution& resolution) {
    std::string dice;
    return describe(roll_covenanters(tables, first, resolution, dice));
  });
}

TEST(CovenantTables, GiveOneToThreeRegimentsOfHorseOfTwoOrThreeBases) {
  const auto keep = [](CovenantTables& tables, const CovenantTables& printed) {
    tables.horse_regiments = printed.horse_regiments;
    tables.horse_bases = printed.horse_bases;
  };
  expect_chances(outcomes(true, keep,
                          [](const Regiments& army) {
                            return fmt::format("{} of {}", army.size(),
                                               bases_of(army, Kind::horse));
                          }),
                 {{"1 of 2", 1.0 / 12},
                  {"1 of 3", 1.0 / 12},
                  {"2 of 4", 1.0 / 8},
                  {"2 of 5", 1.0 / 4},
                  {"2 of 6", 1.0 / 8},
                  {"3 of 6", 1.0 / 24},
                  {"3 of 7", 1.0 / 8},
                  {"3 of 8", 1.0 / 8},
                  {"3 of 9", 1.0 / 24}});
}

TEST(CovenantTables, GiveAnAverageDieOfFootWithHighlandersAndAGunForEachThreeUnits) {
  const auto keep = [](CovenantTables& tables, const CovenantTables& printed) {
    tables.foot_regiments = printed.foot_regiments;
    tables.highlanders = printed.highlanders;
  };
  const auto describe = [](const Regiments& army) {
    return fmt::format("{} {} {}", bases_of(army, Kind::foot), bases_of(army, Kind::highlanders),
                       bases_of(army, Kind::guns));
  };
  const double one = 1.0 / 36;
  expect_chances(outcomes(true, keep, describe), {{"6 0 0", 4 * one},
                                                  {"6 4 1", one},
                                                  {"6 8 1", one},
                                                  {"9 0 1", 8 * one},
                                                  {"9 4 1", 2 * one},
                                                  {"9 8 1", 2 * one},
                                                  {"12 0 1", 8 * one},
                                                  {"12 4 1", 2 * one},
                                                  {"12 8 2", 2 * one},
                                                  {"15 0 1", 4 * one},
                                                  {"15 4 2", one},
                                                  {"15 8 2", one}});
}

TEST(CovenantTables, HaveOneTableOfClassesForTheStartAndOneForLater) {
  const auto keep = [](CovenantTables& tables, const CovenantTables& printed) {
    tables = {{0}, {2}, {1}, {0}, printed.first_grades, printed.later_grades};
  };
  const auto describe = [](const Regiments& army) {
    return std::string(name_of(army.at(0).grade));
  };
  expect_chances(outcomes(true, keep, describe), {{"E", 2.0 / 6}, {"D", 3.0 / 6}, {"C", 1.0 / 6}});
  expect_chances(outcomes(false, keep, describe),
                 {{"E", 1.0 / 6}, {"D", 3.0 / 6}, {"C", 1.0 / 6}, {"B", 1.0 / 6}});
}

TEST(CovenantTables, HaveTheSevenCommanders) {
  std::string list;
  for (const Commander& each : highlands().troops.commanders)
    list += fmt::format("{} {};", each.name, name_of(each.rating));
  EXPECT_EQ(list,
            "Elcho cautious;Balfour cautious;Auchinbreck bold;Argyll average;Hurry bold;Baillie "
            "average;Leslie bold;");
}

TEST(HighlandMap, HasAShortestTourOfNineteenMarches) {
  std::vector<Square> towns = highlands().map.objectives;
  std::ranges::sort(towns);
  int shortest = last_turn;
  do {
    int marches = highlands().marches(highlands().map.start, towns[0]);
    for (std::size_t i = 1; i < towns.size(); ++i)
      marches += highlands().marches(towns[i - 1], towns[i]);
    shortest = std::min(shortest, marches);
  } while (std::ranges::next_permutation(towns).found);
  EXPECT_EQ(shortest, 19);
}

}  // namespace
}  // namespace sealed::montrose
