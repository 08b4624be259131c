#pragma once

#include <string>
#include <vector>

#include "games/lexington/geometry.hpp"

namespace sealed::lexington {

/// More wood than this between two men blocks their sight.
inline constexpr int depth_of_sight = 80;
/// A man this near a wall or a corner is behind it.
inline constexpr int arms_length = 50;

struct Landmark {
  std::string id;
  std::string name;
  Point at;
  std::vector<std::string> aliases;
};
BOOST_DESCRIBE_STRUCT(Landmark, (), (id, name, at, aliases))

struct Ground {
  Point size;
  std::vector<Point> road;
  std::vector<Point> stream;
  Point bridge;
  std::vector<Polygon> woods;
  std::vector<Polygon> buildings;
  std::vector<Segment> walls;
  Box farmyard;
  std::vector<Landmark> landmarks;

  Box edges() const { return {{}, size}; }
  bool is_indoors(Point point) const;
  const Landmark& nearest_landmark(Point point) const;
  /// "near the Bridge (150,47)".
  std::string name(Point point) const;

  /// It is the same from either end.
  bool in_sight(Point one, Point other) const;
  /// How far along the line a man at its start can see.
  int sight_along(const Segment& line) const;
  /// He is close behind a wall, as seen from there.
  bool behind_wall(Point man, Point from) const;
  bool in_cover(Point man, Point from) const;

  /// The shortest way, round any buildings. It starts with `from`.
  std::vector<Point> way(Point from, Point to) const;
  /// As much of a way as one move covers. Wading the stream ends it.
  std::vector<Point> move_along(std::span<const Point> way, int speed) const;
  /// Where a full run ends. He veers, 45 degrees at a time, from a building or the table's edge.
  Point bolt(Point from, Point direction, int speed) const;

  /// A place within `limits` for each of these men, as they form up at `goal`: along a wall if it
  /// is at one, and otherwise in line across their march.
  std::vector<Point> form_up(const std::vector<Point>& men, Point goal, const Box& limits) const;
};
BOOST_DESCRIBE_STRUCT(Ground, (),
                      (size, road, stream, bridge, woods, buildings, walls, farmyard, landmarks))

/// Men who are sent into the farmyard all stop inside it, where they count.
Box bounds_of_march_to(const Ground& ground, Point goal);

}  // namespace sealed::lexington
