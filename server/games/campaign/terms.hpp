#pragma once

#include <string>
#include <vector>

#include "games/campaign/rules/conditions.hpp"

namespace sealed::campaign {

// The terms of victory are the public events that end the game.

/// Those that can still be met.
std::vector<const CampaignEvent*> terms_in_force(const View& seen);

/// A campaign that is won by its own terms may have nothing to count.
bool has_a_score(const View& seen);

/// Such as "if it is turn 4 and the Red side owns Holt, with a chance of 50%". It is empty for one
/// that always happens.
std::string occasion_in_words(const CampaignEvent& event);

/// Such as "The Red side wins if …", with no full stop.
std::string term_in_words(const CampaignEvent& term, const Setting& setting);

/// Such as "2 of 3", "yes" or "not known".
std::string nearness_in_words(const Condition& condition, const Nearness& nearness);

}  // namespace sealed::campaign
