#pragma once

#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// Where each place is, in the file's units. Those that it gives no point are spread out so that
/// the distance between any two follows the number of routes between them.
ByPlace<Spot> lay_out(const Setting& setting);

}  // namespace sealed::campaign
