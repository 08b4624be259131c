#pragma once

#include <cstdint>

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// The house system for a battle that is not fought with miniatures. Every figure is a percentage.

inline constexpr IndexedArray<Quality, int, 4> worth_of_quality{{75, 100, 125, 150}};
/// Of hungry or tired troops, who are one grade worse.
inline constexpr int worth_of_a_grade = 25;
inline constexpr int worth_of_support = 50;
inline constexpr int bonus_for_a_leader = 10;
inline constexpr int bonus_for_each_works = 25;
inline constexpr int quick_dice = 3;
/// Of the side's value.
inline constexpr int hits_for_a_pip = 2;
/// A side wins if its hits are this much more than the enemy's.
inline constexpr int winning_margin = 10;

/// What a side's counters are worth in a battle, in hundredths. `supporters` are among them.
std::int64_t value_in_battle(const Army& army, const Force& force,
                             const std::vector<Counter>& counters, int works,
                             const std::vector<Supporter>& supporters = {});

/// In proportion to strength. What is left over falls on those with the largest remainders.
std::map<Counter, int> share_out(int total, const Force& force,
                                 const std::vector<Counter>& counters);

/// The most that a side of this value can take off the enemy.
int most_losses_from(std::int64_t value);

Verdict fight_quickly(const Arbiter& arbiter, const Battle& battle);

}  // namespace sealed::campaign
