#pragma once

#include <string>

#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// How an order or a result ends the game, or may for all that its side knows, or "". What could
/// happen out of sight whatever was ordered is not counted.
std::string ending_after(const View& seen, const Order& order);

/// Whether the troops that guard the side's capital will all be gone, once its army is as `after`.
bool empties_capital(const View& seen, const Force& after);

}  // namespace sealed::campaign
