#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Rule 8. The places from which a line can be traced to a depot that the side owns, through places
/// that the enemy neither owns nor has troops in.
ByPlace<bool> places_in_supply(const Setting& setting, Side side, const Owners& owners,
                               ByPlace<bool> enemy_troops);

/// Rule 8. Troops that are out of supply lose strength.
void suffer_attrition(const Arbiter& arbiter);

}  // namespace sealed::campaign
