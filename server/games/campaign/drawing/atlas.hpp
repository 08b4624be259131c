#pragma once

#include <map>
#include <vector>

#include "games/campaign/drawing/layout.hpp"
#include "games/campaign/drawing/placing.hpp"

namespace sealed::campaign {

/// The same shapes about each of many points, so that a large map takes few words.
struct Stamp {
  std::vector<Shape> shapes;
  std::vector<Point> at{};
  /// It is left off a map that is seen from far away.
  bool fine = false;
};
BOOST_DESCRIBE_STRUCT(Stamp, (), (shapes, at, fine))

/// How one place is drawn.
struct Site {
  Point point;
  /// Of its sign, with its owner's ring.
  int radius = 0;
  bool is_cell = false;
  /// It is a cell with no name but its number, which is written inside it.
  bool is_numbered = false;

  Box box() const { return {spot_of(point), {2.0 * radius, 2.0 * radius}}; }
};

/// How a campaign is drawn, on a board and in a mail alike. Its units are such that neighbouring
/// places are about `spacing` apart, whatever the file's own are.
struct Atlas {
  static constexpr int spacing = 150;
  /// From the middle of a cell to that of its number.
  static constexpr Point to_number{0, 52};
  static constexpr Point counter_size{62, 52};

  explicit Atlas(const Setting& setting) : Atlas(setting, setting) {}
  /// Its places are where the routes of `first` would have them.
  Atlas(const Setting& setting, const Setting& first);

  // All that never changes or moves, from the back to the front.
  std::vector<Stamp> cells;
  Sketch ground;
  std::vector<Stamp> signs;

  /// What nothing should cover, besides the places.
  std::map<Route, Point> bridges;
  std::vector<Box> kept_clear;
  /// The names of the scenery, where they would best be.
  std::vector<Shape> legends;
  ByPlace<Site> sites;
  /// The order in which places are given room for their names.
  std::vector<Place> by_rank;
};

/// The symbol on a counter, about the counter's middle. Its strength goes below.
std::vector<Shape> symbol_of(Kind kind, Colour ink);

/// A colour that can be read on this one.
Colour ink_on(Colour colour);

/// The colour, or a darker one if a line of it would not show on paper.
Colour pen_for(Colour colour);

/// All that a client needs to draw a campaign, and that anybody may know.
RawJson chart_of(const Setting& setting, const Atlas& atlas);

/// What must be done to the chart of the first, to have that of the second.
RawJson changes_to_chart(const Setting& first, const Atlas& first_atlas, const Setting& setting,
                         const Atlas& atlas);

}  // namespace sealed::campaign
