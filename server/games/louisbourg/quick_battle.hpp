#pragma once

#include "engine/rules/resolution.hpp"
#include "games/louisbourg/campaign.hpp"

namespace sealed::louisbourg {

/// Fights out `campaign.battle` by the house rules, reporting every card and die.
BattleResult quick_battle(const Campaign& campaign, Resolution& resolution);

}  // namespace sealed::louisbourg
