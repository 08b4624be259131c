#pragma once

#include "engine/rules/remarks.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

Remarks remarks_on(const View& view, const Order& order);

}  // namespace sealed::louisbourg
