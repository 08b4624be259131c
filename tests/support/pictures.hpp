#pragma once

#include <gtest/gtest.h>

#include "engine/drawing/briefing.hpp"

namespace sealed {

/// Draws the map as a mail would, and decodes it again. It must be of the right size, with its
/// labels and its shapes where the sketch puts them and in their own colours.
testing::AssertionResult is_drawn_whole(const Sketch& sketch);

}  // namespace sealed
