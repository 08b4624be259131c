#pragma once

#include "games/lincolnshire/campaign.hpp"

// The decision between two battles: to rest and keep two regiments, or to press on and keep one.

namespace sealed::lincolnshire {

using Regiments = std::vector<pike::Force::Regiment>;

inline constexpr int kept_by_resting = 2;
inline constexpr int kept_by_pressing_on = 1;

/// As they will fight: with the strength that they have left, and a quality better.
Regiments veterans_from(const pike::Terms& terms, const pike::Battlefield& field,
                        const std::vector<pike::UnitId>& kept);
/// "Ironsides (elite, strength 2)".
std::string roll_call(const Regiments& veterans);

/// The side's units that could be kept, the best first. Guns cannot be.
std::vector<pike::UnitId> survivors_of(const pike::Battlefield& field, Side side);

// The engine's questions, for a side that is in council. `ended` is the battle before.
std::vector<Verb> council_verbs();
Prompt council_prompt(const pike::View& ended);
Checked<Order> check_council(const pike::View& ended, const Command& command);
std::string describe(const pike::View& ended, const Council& council);
BriefingSection council_section(const pike::View& ended);
Commands random_council(const pike::View& ended, Random& random);
/// It weighs its chance of being first at the next town against a second regiment.
Commands computer_council(const Scenario& scenario, const View& view, Random& random);

}  // namespace sealed::lincolnshire
