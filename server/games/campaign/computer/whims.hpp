#pragma once

#include "engine/basics/dice.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Any legal order, so that tests and trials try every rule.
Order random_order(const View& seen, Random& random);

/// With `by_groups`, those of a group that have the same choice make it together.
Order deploy_at_random(const View& seen, Random& random, bool by_groups);

}  // namespace sealed::campaign
