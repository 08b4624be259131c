#pragma once

#include "engine/basics/dice.hpp"
#include "engine/basics/effort.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

Order computer_order(const View& seen, Random& random, Effort effort);

}  // namespace sealed::campaign
