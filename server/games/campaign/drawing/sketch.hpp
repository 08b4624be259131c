#pragma once

#include "games/campaign/drawing/atlas.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// A side's board, for a mail. Of a large map it shows the parts where anything is known to be, and
/// if there are several, the whole above them.
Sketch sketch_of(const View& seen, const Atlas& atlas);

inline constexpr const char* map_key =
    "Your stacks show their strength. “×3” is three enemy counters, dashed if only remembered. "
    "Rings show owners, ★ capitals, ▲ depots and arrows your marches. A route costs 1 unless it "
    "says more.";

}  // namespace sealed::campaign
