#pragma once

#include <string>

#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// In words, the first term of victory that this turn may meet if the order is given, by what the
/// viewer knows. It is empty if there is none.
std::string term_at_stake(const View& seen, const Order& order);

}  // namespace sealed::campaign
