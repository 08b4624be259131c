#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "engine/basics/square.hpp"
#include "engine/drawing/briefing.hpp"

// What the games' briefings have in common.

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

/// Lettered columns and numbered rows, with what `text_of` gives for each square centred in
/// `width`.
template <class Text>
std::vector<std::string> text_grid(int columns, int rows, int width, Text text_of) {
  std::vector<std::string> lines{"  "};
  for (int column = 0; column < columns; ++column)
    lines[0] += fmt::format("{:^{}}", static_cast<char>('A' + column), width);
  for (int row = 0; row < rows; ++row) {
    std::string& line = lines.emplace_back(fmt::format("{:>2}", row + 1));
    for (int column = 0; column < columns; ++column)
      line += fmt::format("{:^{}}", text_of(Square{column, row}), width);
  }
  return lines;
}

}  // namespace sealed
