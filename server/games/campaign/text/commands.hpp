#pragma once

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Commands that `check_order` reads as this order.
Commands commands_for(const View& seen, const Order& order);

/// Those for as much of it as is the viewer's to give, of which there may be none.
Commands share_of(const View& seen, const Order& order);

}  // namespace sealed::campaign
