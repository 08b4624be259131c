#pragma once

#include <optional>

#include "engine/rules/ruleset.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// Rule 10. Why the side would lose at once, if the turn ended now.
std::optional<Ending> defeat_of(const Campaign& campaign, Side side);

/// Rule 10. The points of the places that a side owns, with any for the enemy's losses.
int score_of(const Setting& setting, const Common& common, const Owners& owners, Side side);

BySide<int> scores_in(const Campaign& campaign);

/// Rule 10. How the campaign ends with this turn, if it does.
std::optional<Finish> finish_of(const Campaign& campaign);

std::optional<Outcome> outcome_of(const Campaign& campaign);

}  // namespace sealed::campaign
