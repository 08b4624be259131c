#pragma once

#include "engine/basics/effort.hpp"
#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/orders.hpp"

namespace sealed::campaign {

/// Plans the turn's marches by the doctrine, and by bolder and warier ones, and tries each plan for
/// a few turns against imagined enemies. On a map too large for that, it trusts the doctrine.
Order marches_with_foresight(const View& seen, Random& random, const Doctrine& doctrine,
                             Effort effort);

}  // namespace sealed::campaign
