#pragma once

#include "games/louisbourg/campaign.hpp"
#include "games/louisbourg/computer/weights.hpp"

namespace sealed::louisbourg {

/// In these last turns both sides play for the end.
inline constexpr int closing_turns = 4;

/// The order for an ordinary turn that looks best at a glance, with a little noise so that play
/// varies. It weighs what a column could take against what it would leave open.
Action appraise_turn(const Campaign& campaign, Side side, const Doctrine& weights, Random& random);

/// The figures that a face-down stack of this side is likely to have.
int apparent_strength(const Campaign& campaign, Side side, Counters stack);

}  // namespace sealed::louisbourg
