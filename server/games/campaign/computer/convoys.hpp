#pragma once

#include <vector>

#include "games/campaign/computer/bodies.hpp"

namespace sealed::campaign {

/// Makes one body of the transports at a place and the troops that they are to carry: all who are
/// aboard, and in port as many as there is room for, if the best that they can do lies over water.
void form_convoys(const View& seen, const std::vector<Objective>& objectives,
                  std::vector<Body>& bodies);

}  // namespace sealed::campaign
