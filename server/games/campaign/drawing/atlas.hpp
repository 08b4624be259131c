#pragma once

#include <vector>

#include "games/campaign/drawing/layout.hpp"

namespace sealed::campaign {

/// How a campaign is drawn, on a board and in a mail alike. Its units are such that neighbouring
/// places are about `spacing` apart, whatever the file's own are.
struct Atlas {
  static constexpr int spacing = 150;
  /// From a place to the middle of a stack that stands there, and of its name.
  static constexpr Point to_stack{0, -46};
  static constexpr Point to_name{0, 37};
  static constexpr Point counter_size{62, 52};

  explicit Atlas(const Setting& setting);

  /// All that never changes, but for the names of the places.
  Sketch ground;
  ByPlace<Point> points;
};

/// The symbol on a counter, about the counter's middle. Its strength goes below.
std::vector<Shape> symbol_of(Kind kind, Colour ink);

/// A colour that can be read on this one.
Colour ink_on(Colour colour);

/// All that a client needs to draw a campaign, and that anybody may know.
RawJson chart_of(const Setting& setting, const Atlas& atlas);

}  // namespace sealed::campaign
