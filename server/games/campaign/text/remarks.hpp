#pragma once

#include "engine/rules/remarks.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

Remarks remarks_on(const View& before, const Order& order);

}  // namespace sealed::campaign
