#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/drawing/briefing.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

using Spot = std::array<int, 2>;

struct PlaceArt {
  static constexpr bool sparse = true;
  Spot point{};
  std::vector<std::string> label;
  std::optional<Spot> stack;
  std::string feature;
};
BOOST_DESCRIBE_STRUCT(PlaceArt, (), (point, label, stack, feature))

struct WaterArt {
  std::string name;
  Spot point{};
  int size = 0;
};
BOOST_DESCRIBE_STRUCT(WaterArt, (), (name, point, size))

/// The parts of data/map.json that a sketch is drawn from.
struct AtlasFile {
  int width = 0;
  int height = 0;
  std::vector<std::vector<Spot>> coasts;
  std::vector<WaterArt> waters;
  /// Each begins with its centre and its radii.
  std::vector<std::vector<int>> spruce, bog, hills;
  std::map<std::string, PlaceArt> places;
  std::map<std::string, Spot> bends;
};
BOOST_DESCRIBE_STRUCT(AtlasFile, (),
                      (width, height, coasts, waters, spruce, bog, hills, places, bends))

struct Atlas : AtlasFile {
  explicit Atlas(std::string_view json);
};

/// A side's view as a picture.
Sketch sketch_of(const View& view, const Atlas& atlas);

inline constexpr const char* map_key =
    "Your stacks are pale, with their counters and figures. The enemy’s are dark, with “?” or the "
    "turn when they were last seen.";

}  // namespace sealed::louisbourg
