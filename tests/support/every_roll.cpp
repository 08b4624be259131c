#include "tests/support/every_roll.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace sealed {
namespace {

/// Counts through the rolls as a milometer does, the last die fastest.
class CountingDice final : public Dice {
 public:
  int roll(std::string_view /*purpose*/, int sides) override {
    if (used_ == wheels_.size()) wheels_.emplace_back(1, sides);
    chance /= sides;
    return wheels_[used_++].first;
  }

  bool turn() {
    while (!wheels_.empty() && wheels_.back().first == wheels_.back().second) wheels_.pop_back();
    if (wheels_.empty()) return false;
    ++wheels_.back().first;
    used_ = 0;
    chance = 1;
    return true;
  }

  double chance = 1;

 private:
  std::vector<std::pair<int, int>> wheels_;
  std::size_t used_ = 0;
};

}  // namespace

std::map<std::string, double> over_every_roll(
    const std::function<std::string(Resolution&)>& trial) {
  std::map<std::string, double> chances;
  CountingDice dice;
  Resolution resolution(dice);
  do {
    const std::string answer = trial(resolution);
    chances[answer] += dice.chance;
  } while (dice.turn());
  return chances;
}

void expect_chances(const std::map<std::string, double>& found,
                    const std::map<std::string, double>& expected) {
  for (const auto& [answer, chance] : found) EXPECT_TRUE(expected.contains(answer)) << answer;
  for (const auto& [answer, chance] : expected)
    EXPECT_NEAR(found.contains(answer) ? found.at(answer) : 0, chance, 1e-9) << answer;
}

}  // namespace sealed
