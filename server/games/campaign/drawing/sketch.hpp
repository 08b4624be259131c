#pragma once

#include "games/campaign/drawing/atlas.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// A side's board, for a mail. Of a large map it shows the part where anything is known to be.
Sketch sketch_of(const View& seen, const Atlas& atlas);

}  // namespace sealed::campaign
