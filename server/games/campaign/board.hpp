#pragma once

#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// protocol/boards/campaign.json describes both.

RawJson board_of(const View& seen);

/// Where the counters will be and which marches they will be making, once they have the order.
RawJson plan_of(const View& before, const Order& order);

}  // namespace sealed::campaign
