#pragma once

#include <optional>
#include <vector>

#include "games/campaign/drawing/atlas.hpp"

namespace sealed::campaign {

/// A map's hexes or squares, in the atlas's units.
struct Tiling {
  /// About the middle of any cell.
  std::vector<Point> outline;
  std::vector<Point> impassable{};
};

/// For a file that lists its cells as places. `step` leads from one to a neighbour, which says how
/// large they are and how they lie. Over a picture, a gap among them is an impassable cell.
Tiling tiling_of(const MapInfo& map, const ByPlace<Site>& sites, Spot step);

/// A cell about its middle. With no terrain, it is impassable.
Stamp cell_of(const Tiling& tiling, std::optional<Terrain> terrain, bool over_a_picture);

/// Along the side between two cells.
Shape barrier_between(Spot one, Spot other);

}  // namespace sealed::campaign
