#pragma once

#include <optional>
#include <string>

#include "engine/rules/resolution.hpp"
#include "games/louisbourg/campaign.hpp"

// A battle's place in the campaign: setting it up, and taking its losses. It is fought on the
// players' table or by quick_battle.hpp.

namespace sealed::louisbourg {

/// Rolls the landing chart and the terrain, and leaves the battle in `campaign.battle`. Returns
/// false, with no battle, if every attacking regiment was wrecked on the way in.
bool prepare_battle(Campaign& campaign, const Contact& contact, Resolution& resolution);
void prepare_assault(Campaign& campaign, Place from, Resolution& resolution);

/// Ends `campaign.battle` with a result from the table, or by fighting it. Returns the victor.
std::optional<Side> conclude_battle(Campaign& campaign, const Action& action,
                                    Resolution& resolution);

/// Takes figures off a regiment for good, and removes it when none are left.
void inflict(Campaign& campaign, Counter regiment, int losses);

/// "Battle at Green Hill".
std::string title_of(const Scenario& scenario, const Battle& battle);
/// The result in the same words for both sides, since the words are what they agree to.
std::string summary_of(const Scenario& scenario, const Battle& battle, const BattleResult& result);
/// The command deck that a force uses.
Quality command_of(const Scenario& scenario, Counters force);
/// "Vaughan (Efficient)", or "no leader (Buffoon)".
std::string command_in_words(const Scenario& scenario, Counters force);

}  // namespace sealed::louisbourg
