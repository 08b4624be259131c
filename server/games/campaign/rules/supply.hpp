#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// With a place for each counter of troops there.
std::vector<Place> places_with_troops(const Force& force);

/// Rule 8. Troops that are out of supply lose strength.
void suffer_attrition(const Arbiter& arbiter);

}  // namespace sealed::campaign
