#pragma once

#include <vector>

#include "games/campaign/computer/bodies.hpp"

namespace sealed::campaign {

/// Sends each body to an objective, or leaves it where it is. Troops go where they do most for
/// their strength, in numbers enough to win. Of those that are over, scouts go to look, and the
/// rest add their weight where there will be fighting. Decoys make a show somewhere else.
void assign(const View& seen, const Appraisal& appraisal, const std::vector<Objective>& objectives,
            std::vector<Body>& bodies);

}  // namespace sealed::campaign
