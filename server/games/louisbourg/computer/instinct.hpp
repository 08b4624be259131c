#pragma once

#include "games/louisbourg/campaign.hpp"
#include "games/louisbourg/computer/weights.hpp"

namespace sealed::louisbourg {

/// An order by rules of thumb, in a microsecond or two, for a side that is asked. It is meant for
/// imagined campaigns, and even there it counts the enemy's counters without turning them over, so
/// that a decoy frightens it as it would a person.
Action instinct(const Campaign& campaign, Side side, Random& random,
                const Doctrine& weights = usual_weights);

/// The besieger as a bold player has him: straight to the walls with everything, dig, and storm.
Action headlong(const Campaign& campaign, Random& random);

/// A deployment with a guarded fortress, a raiding party or two, and decoys posing as garrisons.
/// It usually leaves the ablest leader in command.
Deploy sensible_deployment(const Scenario& scenario, Random& random);

}  // namespace sealed::louisbourg
