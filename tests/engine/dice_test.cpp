#include "engine/basics/dice.hpp"

#include <gmock/gmock.h>

namespace sealed {
namespace {

std::vector<int> rolls(const Key& seed, int resolution, const char* purpose) {
  const auto dice = seeded_dice(seed)->dice_for(resolution);
  std::vector<int> results(20);
  for (int& result : results) result = dice->roll(purpose, 10);
  return results;
}

TEST(Dice, ComeFromThePublishedChaCha20Stream) {
  // RFC 8439, appendix A.1: the stream for a zero key opens 76 b8 e0 ad a0 f1 3d 90.
  Random random(Key{});
  EXPECT_EQ(random.below(1 << 30), 0xade0b876 % (1 << 30));
  EXPECT_EQ(random.below(1 << 30), 0x903df1a0 % (1 << 30));
}

TEST(Dice, AreEven) {
  Random random(derive_key({"even"}));
  std::array<int, 10> faces{};
  for (int roll = 0; roll < 100'000; ++roll) ++faces.at(static_cast<std::size_t>(random.below(10)));
  EXPECT_THAT(faces, testing::Each(testing::AllOf(testing::Gt(9700), testing::Lt(10'300))));
}

TEST(Dice, DependOnTheSecretBothEntropiesTheResolutionAndThePurpose) {
  const std::vector<int> usual = rolls(dice_seed("s", "a", "b"), 1, "fire");
  EXPECT_EQ(rolls(dice_seed("s", "a", "b"), 1, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("t", "a", "b"), 1, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("s", "x", "b"), 1, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("s", "a", "x"), 1, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("s", "ab", ""), 1, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("s", "a", "b"), 2, "fire"), usual);
  EXPECT_NE(rolls(dice_seed("s", "a", "b"), 1, "melee"), usual);
}

TEST(Dice, ForOnePurposeDoNotShiftThoseForAnother) {
  const Key seed = dice_seed("s", "a", "b");
  const auto dice = seeded_dice(seed)->dice_for(1);
  for (const int expected : rolls(seed, 1, "fire")) {
    dice->roll("a secret", 6);
    EXPECT_EQ(dice->roll("fire", 10), expected);
  }
}

}  // namespace
}  // namespace sealed
