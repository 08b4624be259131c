#pragma once

#include <optional>

#include "engine/rules/resolution.hpp"
#include "games/louisbourg/campaign.hpp"

// Moves, and what follows when they meet: standing or retreating, showing the counters, and where
// the beaten go.

namespace sealed::louisbourg {

/// Makes the turn's moves, either of which may be null, and lists the contacts that they cause.
void make_moves(Campaign& campaign, const BySide<const Move*>& moves, Resolution& resolution);

/// Takes each side's answer to the contact that it was asked about.
void answer_contacts(Campaign& campaign, const BySide<const Order*>& orders,
                     Resolution& resolution);

/// Goes on until a battle is ready, a player must answer, or no contact is left.
void settle_contacts(Campaign& campaign, Resolution& resolution);

/// Carries the result of the battle just fought back to its contact.
void after_battle(Campaign& campaign, std::optional<Side> victor, Resolution& resolution);

/// A stack that went back from crossed paths may stand only with a regiment that it left behind.
bool may_stand(const Scenario& scenario, const Contact& contact, Side side, Counters stack,
               Counters marching);

}  // namespace sealed::louisbourg
