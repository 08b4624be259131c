#pragma once

#include "engine/basics/dice.hpp"
#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// The computer's marches for a turn.
Order plan_marches(const View& seen, Random& random, const Doctrine& doctrine);

/// Drops the last of the order's marches until it is within the side's limit, and any that would
/// leave troops at sea.
void keep_within_limit(const View& seen, Order& order);

}  // namespace sealed::campaign
