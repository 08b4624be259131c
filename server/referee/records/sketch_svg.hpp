#pragma once

#include <span>
#include <string>
#include "engine/drawing/briefing.hpp"

namespace sealed {

/// The shapes as SVG elements, with no styles but their own attributes.
std::string svg_of(std::span<const Shape> shapes);

}  // namespace sealed
