#include "pike_and_shot/ground.hpp"

#include <string_view>

#include "base/text.hpp"

namespace sealed::pike {
namespace {

constexpr std::string_view terrain_signs = ".^*#";

struct Feature {
  Terrain terrain;
  int most;
  int width;
  int depth;
  /// The rows at each edge that it keeps out of.
  int margin;
};

// Woods keep out of the third rows too, where the heavy guns are dug in.
constexpr std::array<Feature, 3> features{
    {{Terrain::hill, 2, 2, 1, 2}, {Terrain::enclosure, 3, 2, 1, 2}, {Terrain::wood, 2, 2, 2, 3}}};

}  // namespace

std::vector<Square> squares_up_to(Side side, int deepest) {
  std::vector<Square> squares;
  for (int depth = 1; depth <= deepest; ++depth) {
    for (int file = 0; file < table_width; ++file) squares.push_back(square_for(side, file, depth));
  }
  return squares;
}

std::string names_in_words(const std::vector<Square>& squares) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(square.name());
  return list_in_words(names);
}

char sign_of(Terrain terrain) { return terrain_signs.at(static_cast<std::size_t>(terrain)); }

GroundPlan Ground::stored() const {
  GroundPlan plan;
  for (int row = 0; row < table_depth; ++row) {
    std::string& signs = plan.rows.emplace_back();
    for (int column = 0; column < table_width; ++column) {
      signs += sign_of(terrain[{column, row}]);
      if (earthworks[{column, row}]) plan.earthworks.push_back({column, row});
    }
  }
  return plan;
}

Ground Ground::from_stored(const GroundPlan& plan) {
  Ground ground;
  for (const Square square : squares_up_to(Side::first, table_depth)) {
    const std::string& signs = plan.rows.at(static_cast<std::size_t>(square.row));
    ground.terrain[square] =
        static_cast<Terrain>(terrain_signs.find(signs.at(static_cast<std::size_t>(square.column))));
  }
  for (const Square square : plan.earthworks) ground.earthworks[square] = true;
  return ground;
}

Ground roll_ground(Resolution& resolution) {
  Ground ground;
  for (const Feature& feature : features) {
    for (int left = resolution.roll("terrain", feature.most); left > 0; --left) {
      const int column = resolution.roll("terrain", table_width - feature.width + 1) - 1;
      const int row =
          feature.margin - 1 +
          resolution.roll("terrain", table_depth - 2 * feature.margin - feature.depth + 1);
      for (int across = 0; across < feature.width; ++across) {
        for (int down = 0; down < feature.depth; ++down)
          ground.terrain[{column + across, row + down}] = feature.terrain;
      }
    }
  }
  return ground;
}

}  // namespace sealed::pike
