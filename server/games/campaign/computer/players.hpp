#pragma once

#include "engine/dice.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

Order computer_order(const View& seen, Random& random);

Order random_order(const View& seen, Random& random);

}  // namespace sealed::campaign
