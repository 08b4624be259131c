#include "referee/game/id_filter.hpp"

#include <gtest/gtest.h>

namespace sealed {
namespace {

TEST(IdFilter, NeverDeniesAnIdThatItWasGiven) {
  IdFilter filter;
  for (int id = 0; id < 5000; ++id) filter.add(std::to_string(id));
  for (int id = 0; id < 5000; ++id) ASSERT_TRUE(filter.may_have(std::to_string(id))) << id;
}

TEST(IdFilter, KnowsNearlyEveryNewIdForNewInAGameOfUsualLength) {
  IdFilter filter;
  for (int id = 0; id < 100; ++id) filter.add(std::to_string(id));
  int doubts = 0;
  for (int id = 100; id < 1100; ++id) doubts += filter.may_have(std::to_string(id)) ? 1 : 0;
  EXPECT_LT(doubts, 30);
}

}  // namespace
}  // namespace sealed
