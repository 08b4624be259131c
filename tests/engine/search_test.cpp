#include "engine/computer/search.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace sealed {
namespace {

using testing::ElementsAre;

auto about(int chance) {
  return testing::AllOf(testing::Ge(chance - 25), testing::Le(chance + 25));
}

/// How often in 1,000 searches each choice is made, where a trial gives its payoff and some noise.
std::vector<int> choices_made(const Payoffs& payoffs, int most_percent = 100) {
  const auto trial = [&](std::size_t choice, std::size_t reply, Random luck) {
    return payoffs[choice][reply] + luck.between(-200, 200);
  };
  const Dilemma dilemma{std::vector<int>(payoffs.size()), payoffs[0].size(),
                        [&](Random&) { return trial; }, 3000, most_percent};
  Random random(derive_key({"search"}));
  std::vector<int> made(payoffs.size());
  for (int left = 100; left > 0; --left) made[search(dilemma, random)] += 10;
  return made;
}

TEST(MixedStrategy, IsThatOfTheTextbook) {
  EXPECT_THAT(mixed_strategy({{300, -100}, {-100, 100}}), ElementsAre(about(333), about(667)));
  // Paper, scissors and stone, where a win with stone counts double.
  EXPECT_THAT(mixed_strategy({{0, -100, 100}, {100, 0, -200}, {-100, 200, 0}}),
              ElementsAre(about(500), about(250), about(250)));
  EXPECT_THAT(mixed_strategy({{5, 9}, {1, 8}}), ElementsAre(about(1000), about(0)));
}

TEST(Search, FindsTheBestOfManyChoices) {
  Payoffs payoffs(20, {500});
  payoffs[13] = {520};
  EXPECT_EQ(choices_made(payoffs)[13], 1000);
}

TEST(Search, MixesChoicesThatTheEnemyCouldPunish) {
  const std::vector<int> made = choices_made({{600, 0, 900}, {600, 900, 0}, {300, 300, 300}});
  EXPECT_GT(std::min(made[0], made[1]), 300);
  EXPECT_LT(made[2], 30);
}

TEST(Search, KeepsWithinALimitOnItsFavourite) {
  const std::vector<int> made = choices_made({{100}, {900}, {500}}, 55);
  EXPECT_TRUE(made[1] > 450 && made[1] < 700) << made[1];
  EXPECT_GT(made[2], made[0]);
}

}  // namespace
}  // namespace sealed
