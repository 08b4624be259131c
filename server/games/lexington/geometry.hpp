#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/orders/prompt.hpp"

// Plane geometry in whole millimetres, which comes out the same on every machine.

namespace sealed::lexington {

inline Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
inline Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
inline int dot(Point one, Point other) { return one.x * other.x + one.y * other.y; }
inline int cross(Point one, Point other) { return one.x * other.y - one.y * other.x; }
inline bool within(Point one, Point other, int range) {
  return dot(one - other, one - other) <= range * range;
}

/// Rounded up, so that `within` agrees with it.
int distance(Point one, Point other);
/// The same direction at another length, rounded towards nothing. Nothing stays nothing.
Point resized(Point way, int length);

struct Box {
  Point least;
  Point most;

  bool contains(Point point) const { return point == nearest(point); }
  Point nearest(Point point) const;
  Point centre() const { return {(least.x + most.x) / 2, (least.y + most.y) / 2}; }
};
BOOST_DESCRIBE_STRUCT(Box, (), (least, most))

/// Shares of a line are in these parts.
inline constexpr int whole_line = 1 << 16;

struct Segment {
  Point from;
  Point to;

  Point at(int share) const;
  Point nearest(Point point) const;
  /// The share of this line at which it passes from one side of the other to the other side.
  std::optional<int> crossing(const Segment& other) const;

  std::vector<Point> stored() const { return {from, to}; }
  static Segment from_stored(const std::vector<Point>& ends) { return {ends.at(0), ends.at(1)}; }
};

/// Convex, with its corners clockwise on a table whose y runs down.
struct Polygon {
  std::vector<Point> corners;
  Box bounds{};

  /// The shares of the line between which it is strictly inside.
  std::optional<std::pair<int, int>> span_of(const Segment& line) const;
  bool contains(Point point) const { return span_of({point, point}).has_value(); }

  std::vector<Point> stored() const { return corners; }
  /// Throws if it is not convex and clockwise.
  static Polygon from_stored(std::vector<Point> corners);
};

/// The start of a path, up to that length.
std::vector<Point> cut_to(std::span<const Point> path, int length);
/// The end of that.
Point point_along(std::span<const Point> path, int length);
int length_of(std::span<const Point> path);

}  // namespace sealed::lexington
