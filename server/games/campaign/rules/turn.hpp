#pragma once

#include "engine/rules/resolution.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

// The sequence of play. docs/rules/campaign.md has the rules, by the same numbers.

Campaign begin_campaign(const Definition& definition, bool tabletop, Resolution& resolution);

bool asks(const Campaign& campaign, Side side);

/// What the end of the turn would bring, if nobody marched or fought.
Campaign as_things_stand(Campaign campaign);

/// Carries out the orders, and plays on until somebody must be asked again.
void resolve(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution);

}  // namespace sealed::campaign
