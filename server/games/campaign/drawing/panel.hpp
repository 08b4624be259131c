#pragma once

#include <map>
#include <optional>
#include <vector>

#include "games/campaign/drawing/atlas.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// What a viewer knows to be on the map.
struct Scene {
  struct March {
    Side side = Side::first;
    std::vector<Place> places;
    bool dashed = false;
    std::optional<int> arrives{};
  };

  const Owners* owners = nullptr;
  const Ground* ground = nullptr;
  /// Each side's pile at a place, about the middle of its top counter.
  std::map<Place, std::map<Side, std::vector<Shape>>> piles{};
  std::vector<March> marches{};
  /// Those of the turn just past, each with its winner.
  std::map<Place, std::optional<Side>> battles{};
  /// Each with the turns that it has to run, if that is known.
  std::map<Place, std::optional<int>> sieges{};
};

/// A window on the map, at `scale` pixels to a unit. Any `closer` windows are marked A, B and so
/// on.
Sketch panel_of(const Setting& setting, const Atlas& atlas, const Scene& scene, Box window,
                double scale, const std::vector<Box>& closer = {});

}  // namespace sealed::campaign
