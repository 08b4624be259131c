#pragma once

#include <string>
#include <vector>

#include "engine/rules/ruleset.hpp"
#include "games/campaign/definition.hpp"

namespace sealed::campaign {

// Both are public, and so are written without sight of the armies. They speak of decoys and scouts
// whether or not there are any.

/// The rules that this campaign uses, as HTML.
std::string rulebook_for(const Setting& setting, const std::vector<CampaignEvent>& public_events);

std::vector<Goal> goals_for(const Setting& setting,
                            const std::vector<CampaignEvent>& public_events);

}  // namespace sealed::campaign
