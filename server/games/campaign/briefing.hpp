#pragma once

#include <vector>

#include "engine/drawing/briefing.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// A side's board in words.
std::vector<BriefingSection> sections_of(const View& seen);

}  // namespace sealed::campaign
