#pragma once

#include <string>
#include <utility>

#include "engine/briefing.hpp"

// The shapes and colours that the games' sketches have in common.

namespace sealed {

inline constexpr Colour sepia = 0x4A3A28;
inline constexpr Colour parchment = 0xF8F1DE;

inline Shape box(Point centre, Point size, Colour fill, Colour stroke = sepia) {
  const auto corner = [&](int across, int down) {
    return Point{centre.x + across * size.x / 2, centre.y + down * size.y / 2};
  };
  return {.points = {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
          .fill = fill,
          .stroke = stroke};
}

inline Shape disc(Point centre, int radius, Colour fill, Colour stroke = sepia) {
  return {.outline = Outline::ellipse,
          .points = {centre, {radius, radius}},
          .fill = fill,
          .stroke = stroke};
}

inline Shape lettering(Point centre, std::string text, int size, Colour colour) {
  return {.outline = Outline::text,
          .points = {centre},
          .fill = colour,
          .text = std::move(text),
          .size = size,
          .bold = true};
}

}  // namespace sealed
