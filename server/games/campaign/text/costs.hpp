#pragma once

#include "engine/rules/remarks.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// What an order of marches will cost, and what of it may come to nothing: hunger, tiredness, a
/// leader's die, work that nobody stays to do, and money. `after` has been handed the order.
void note_costs(const View& seen, const Order& order, const OwnArmy& after, Remarks& remarks);

}  // namespace sealed::campaign
