#pragma once

#include <vector>

#include "engine/drawing/briefing.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

/// A side's view in words.
std::vector<BriefingSection> sections_of(const View& view);

}  // namespace sealed::louisbourg
