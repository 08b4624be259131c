#pragma once

#include <string>
#include <vector>

#include "games/campaign/drawing/placing.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// Draws country in the manner of an engraved map.
class Engraver {
 public:
  explicit Engraver(std::vector<Shape>& shapes) : shapes_(&shapes) {}

  struct Road {
    RouteKind kind = RouteKind::road;
    std::vector<Spot> curve;
  };

  /// `points` are the feature's, in the atlas's units. It gives the name, and does not draw it.
  Shape feature(const Feature& feature, const std::vector<Spot>& points);
  /// What stands round a place at the origin.
  void terrain(Terrain terrain);
  void routes(const std::vector<Road>& roads, bool over_a_picture);
  /// Gives the room that the title and the compass take.
  std::vector<Box> frame(Point size, const std::string& title, bool has_a_compass);

  static Colour tint_of(Terrain terrain);

 private:
  /// From -1 to 1, and the same each time that a map is drawn.
  double waver();
  Spot wavering(Spot spot, double reach) { return spot + Spot{waver(), waver()} * reach; }
  void add(Shape style, const std::vector<Spot>& points);
  void tree(Spot foot);
  void peak(Spot foot, double size);
  void hill(Spot foot);
  void house(Spot foot);
  void range(const std::vector<Spot>& line, bool mountains);
  void forest(const std::vector<Spot>& outline);

  std::vector<Shape>* shapes_;
  unsigned wavers_ = 0;
  /// However much scenery a file asks for, it gets only so many trees and peaks.
  int symbols_left_ = 1500;
};

/// About how wide a line of a serif face is. Whatever draws it can squeeze it to that.
double width_of(const Shape& text);

/// The corners of a regular polygon, or with an `inner` radius of a star.
std::vector<Point> corners_round(Spot centre, int count, double radius, double turned = 0,
                                 double inner = 0);

}  // namespace sealed::campaign
