#include "games/campaign/drawing/cells.hpp"

#include <algorithm>
#include <numbers>

#include "engine/drawing/sketching.hpp"
#include "games/campaign/drawing/scenery.hpp"

namespace sealed::campaign {
namespace {

/// Spreads from the cells to wherever there is room for another, as far as the outermost lie.
std::vector<Point> gaps_among(const ByPlace<Site>& sites, const std::vector<Point>& steps) {
  std::vector<Spot> reached;
  for (const Site& site : sites) reached.push_back(spot_of(site.point));
  const Spot core = Spot{0.5, 0.5} * spot_of(steps.front()).length();
  Placer placer(box_round(reached, core.x * 0.8), 0.25);
  for (const Spot spot : reached) placer.claim({spot, core});
  std::vector<Point> gaps;
  for (std::size_t next = 0; next < reached.size() && gaps.size() < 3 * sites.size(); ++next) {
    for (const Point step : steps) {
      const Spot spot = reached[next] + spot_of(step);
      if (!placer.claim({spot, core})) continue;
      reached.push_back(spot);
      gaps.push_back(spot.rounded());
    }
  }
  return gaps;
}

/// Strong enough to tell on any picture, when it is sheer.
std::optional<Colour> wash_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::wood: return 0x2F7D2A;
    case Terrain::hill: return 0xC98A22;
    case Terrain::mountain: return 0x6B4423;
    case Terrain::marsh: return 0x2A9D8A;
    case Terrain::water: return 0x2474C4;
    default: return std::nullopt;
  }
}

}  // namespace

Tiling tiling_of(const MapInfo& map, const ByPlace<Site>& sites, Spot step) {
  const bool is_hex = map.grid == Grid::hex;
  const int sides = is_hex ? 6 : 4;
  const double half = std::numbers::pi / sides;
  const double notch = std::numbers::pi / (is_hex ? 6 : 2);
  const double turned = std::round(std::atan2(step.y, step.x) / notch) * notch;
  Tiling tiling{corners_round({}, sides, step.length() / 2 / std::cos(half), turned + half)};
  if (map.has_picture)
    tiling.impassable = gaps_among(sites, corners_round({}, sides, step.length(), turned));
  return tiling;
}

Stamp cell_of(const Tiling& tiling, std::optional<Terrain> terrain, bool over_a_picture) {
  const std::optional<Colour> wash = terrain ? wash_of(*terrain) : 0x1E1810;
  const Colour tint = terrain ? Engraver::tint_of(*terrain) : 0xB3A78C;
  Stamp cell{{{.points = tiling.outline,
               .fill = over_a_picture ? wash : tint,
               .stroke = over_a_picture ? sepia : 0xBBA97F,
               .width = over_a_picture ? 1 : 2,
               .sheer = over_a_picture}},
             {},
             !wash};
  if (terrain) return cell;
  for (const int slant : {-30, 30})
    cell.shapes.push_back({Outline::line, {{-30, slant}, {30, -slant}}, {}, sepia, 5});
  return cell;
}

Shape barrier_between(Spot one, Spot other) {
  const Spot middle = (one + other) * 0.5;
  const Spot along = Spot{one.y - other.y, other.x - one.x} * 0.28;
  return {Outline::line, {(middle - along).rounded(), (middle + along).rounded()}, {}, 0x33302B, 9};
}

}  // namespace sealed::campaign
