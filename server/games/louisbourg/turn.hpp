#pragma once

#include "engine/rules/resolution.hpp"
#include "games/louisbourg/campaign.hpp"

namespace sealed::louisbourg {

Campaign begin_campaign(const Scenario& scenario, const Settings& settings);

/// Carries out the legal orders of the sides that were asked, and plays on until the next question.
void resolve(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution);

}  // namespace sealed::louisbourg
