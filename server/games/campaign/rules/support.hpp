#pragma once

#include <vector>

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Support. Troops that have had the turn to themselves join the nearest of these battles that is
/// within reach, by a road that has no enemy on it. Of two as near, they join the first.
void march_to_the_guns(const Arbiter& arbiter, std::vector<Battle>& battles);

}  // namespace sealed::campaign
