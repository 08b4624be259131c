#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/orders/prompt.hpp"

namespace sealed {

/// 0xRRGGBB.
using Colour = std::uint32_t;

enum class Outline : std::uint8_t {
  polygon,
  blob,     ///< a polygon with its corners smoothed away, like a coast
  ellipse,  ///< the first point is its centre, and the second its radii
  line,
  curve,  ///< a line with its corners smoothed away
  arrow,  ///< a curve with a head
  text,   ///< centred on the first point, and no wider than any second; its stroke is a halo
};
BOOST_DESCRIBE_ENUM(Outline, polygon, blob, ellipse, line, curve, arrow, text)

struct Shape {
  static constexpr bool sparse = true;
  Outline outline = Outline::polygon;
  std::vector<Point> points;
  std::optional<Colour> fill{};
  std::optional<Colour> stroke{};
  int width = 2;
  bool dashed = false;
  std::string text{};
  int size = 0;
  bool bold = false;
  bool italic = false;
  /// What lies under its fill shows through.
  bool sheer = false;
  bool operator==(const Shape&) const = default;
};
BOOST_DESCRIBE_STRUCT(Shape, (),
                      (outline, points, fill, stroke, width, dashed, text, size, bold, italic,
                       sheer))

/// A picture, as shapes from the back to the front. A mail shows it at about half its size.
struct Sketch {
  Point size;
  Colour ground = 0;
  std::vector<Shape> shapes{};
  /// Two opposite corners of the scenario's own picture, which lies under the shapes.
  std::vector<Point> backdrop{};
  /// Closer views, each cut off at its own edges, and for one of those its top left corner here.
  std::vector<Sketch> insets{};
  Point corner{};
};
BOOST_DESCRIBE_STRUCT(Sketch, (), (size, ground, shapes, backdrop))

struct BriefingSection {
  std::string title;
  std::vector<std::string> lines{};
};
BOOST_DESCRIBE_STRUCT(BriefingSection, (), (title, lines))

/// A side's board for somebody with no browser: its forces, and what it knows of the enemy.
struct Briefing {
  std::vector<BriefingSection> sections;
  /// The map in fixed-width text, for a game on a grid.
  std::vector<std::string> grid;
  Sketch map;
  /// What the map's marks mean, in a sentence or two.
  std::string key;
};
BOOST_DESCRIBE_STRUCT(Briefing, (), (sections, grid, map, key))

}  // namespace sealed
