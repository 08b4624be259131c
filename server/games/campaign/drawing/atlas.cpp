#include "games/campaign/drawing/atlas.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "base/json_writer.hpp"
#include "engine/drawing/sketching.hpp"
#include "games/campaign/drawing/cells.hpp"
#include "games/campaign/drawing/scenery.hpp"

namespace sealed::campaign {
namespace {

constexpr double longest_side = 100'000;
/// Room for a stack, a name and the frame.
constexpr Spot margin_before{110, 165};
constexpr Spot margin_after{110, 110};

/// From each place to the nearest other, or on a large map from a fair sample of them.
std::vector<Spot> nearest_steps(const ByPlace<Spot>& spots) {
  std::vector<Spot> steps;
  for (std::size_t each = 0; each < spots.size(); each += 1 + spots.size() / 200) {
    const Spot own = spots.at(each);
    Spot nearest{longest_side, longest_side};
    for (const Spot other : spots) {
      const Spot step = other - own;
      const double square = step.x * step.x + step.y * step.y;
      if (square > 0 && square < nearest.x * nearest.x + nearest.y * nearest.y) nearest = step;
    }
    steps.push_back(nearest);
  }
  std::ranges::sort(steps, {}, &Spot::length);
  return steps;
}

/// From the file's units to the atlas's.
struct Projection {
  Spot origin;
  double scale = 1;
  Point size{};

  Spot operator()(Spot spot) const { return (spot - origin) * scale; }
};

Projection projection_for(const Setting& setting, const ByPlace<Spot>& spots, double usual_step) {
  const auto [left, right] = std::ranges::minmax(spots | std::views::transform(&Spot::x));
  const auto [top, bottom] = std::ranges::minmax(spots | std::views::transform(&Spot::y));
  const bool is_placed = std::ranges::any_of(
      setting.places, [](const PlaceInfo& each) { return each.point.has_value(); });
  const auto sheet = is_placed || setting.map.has_picture ? setting.map.size : std::nullopt;
  Spot low{left, top};
  Spot high{right, bottom};
  const auto take_in = [&](Spot least, Spot most) {
    low = {std::min(low.x, least.x), std::min(low.y, least.y)};
    high = {std::max(high.x, most.x), std::max(high.y, most.y)};
  };
  if (sheet) take_in({}, spot_of(*sheet));
  const double extent = std::max({high.x - low.x, high.y - low.y, 1.0});
  // A map of a few places is drawn wider than they need.
  const double scale =
      std::min(std::max(Atlas::spacing / usual_step, 640 / extent), longest_side / extent);
  // A picture has no frame above and below, but a long name needs as much room to either side.
  const auto fitted = [&](Spot margin) {
    return Spot{margin.x, margin.y * (setting.map.has_picture ? 0.55 : 1)} * (1 / scale);
  };
  take_in(Spot{left, top} - fitted(margin_before), Spot{right, bottom} + fitted(margin_after));
  return {low, scale, ((high - low) * scale).rounded()};
}

Terrain terrain_of(const Setting& setting, Place place) {
  const PlaceInfo& info = setting[place];
  const auto is_water = [&](const Exit& exit) {
    return setting[exit.route].kind == RouteKind::water;
  };
  if (info.terrain) return *info.terrain;
  if (info.hides) return Terrain::wood;
  if (setting[Side::first].capital == place || setting[Side::second].capital == place)
    return Terrain::city;
  if (setting.matters(place)) return Terrain::town;
  if (!setting.exits[place].empty() && std::ranges::all_of(setting.exits[place], is_water))
    return Terrain::water;
  return setting.map.grid ? Terrain::open : Terrain::village;
}

/// Gathers the points at which the same thing is drawn.
class Stamper {
 public:
  explicit Stamper(std::vector<Stamp>& stamps) : stamps_(&stamps) {}

  /// `make` is called only for the first of each kind.
  void add(const std::string& kind, Point at, auto make) {
    const auto [found, is_new] = kinds_.emplace(kind, stamps_->size());
    if (is_new) stamps_->push_back(make());
    stamps_->at(found->second).at.push_back(at);
  }

 private:
  std::vector<Stamp>* stamps_;
  std::map<std::string, std::size_t> kinds_;
};

class Surveyor {
 public:
  Surveyor(const Setting& setting, const Setting& first, Atlas& atlas)
      : setting_(&setting), atlas_(&atlas), spots_(lay_out(first)) {}

  void draw() {
    place_sites();
    if (map().grid) draw_cells();
    for (const Feature& feature : map().features) draw_feature(feature);
    draw_routes();
    for (const Place place : atlas_->sites.numbers()) draw_terrain(place);
    for (const Place place : atlas_->sites.numbers()) draw_place(place);
    if (map().has_picture) return;
    // A grid leaves no corner free.
    for (const Box box : engraver_.frame(project_.size, setting_->title, !map().grid))
      atlas_->kept_clear.push_back(box);
  }

 private:
  const MapInfo& map() const { return setting_->map; }
  Spot spot_at(Place place) const { return spot_of(atlas_->sites[place].point); }

  void place_sites() {
    for (const Place place : spots_.numbers()) {
      const PlaceInfo& info = (*setting_)[place];
      const bool is_cell = map().cells ? info.cell.has_value() : map().grid.has_value();
      const bool has_a_number = map().cells
                                    ? info.name == info.number
                                    : info.name.find_first_of("0123456789") != std::string::npos;
      const bool matters = setting_->matters(place);
      atlas_->sites.push_back({project_(spots_[place]).rounded(), matters ? 21 : 14, is_cell,
                               is_cell && has_a_number && !matters});
    }
    atlas_->by_rank = spots_.list_of_numbers();
    std::ranges::stable_sort(atlas_->by_rank, std::greater{}, [&](Place place) {
      return std::pair(atlas_->sites[place].radius, (*setting_)[place].points);
    });
    atlas_->ground = {project_.size, parchment};
    if (map().has_picture)
      atlas_->ground.backdrop = {project_({}).rounded(),
                                 project_(spot_of(map().size.value())).rounded()};
  }

  Tiling tiling_for(const CellGrid& grid) const {
    Tiling tiling;
    for (const Spot corner : grid.outline())
      tiling.outline.push_back((corner * project_.scale).rounded());
    for (const Cell cell : grid.all_cells()) {
      if (!grid.place_at(cell)) tiling.impassable.push_back(project_(grid.middle(cell)).rounded());
    }
    return tiling;
  }

  void draw_cells() {
    const Tiling tiling = map().cells ? tiling_for(*map().cells)
                                      : tiling_of(map(), atlas_->sites, step_ * project_.scale);
    Stamper cells(atlas_->cells);
    const auto add = [&](Point at, std::optional<Terrain> terrain) {
      cells.add(to_json(terrain), at, [&] { return cell_of(tiling, terrain, map().has_picture); });
    };
    for (const Place place : atlas_->sites.numbers()) {
      if (atlas_->sites[place].is_cell) add(atlas_->sites[place].point, terrain_to_draw(place));
    }
    for (const Point point : tiling.impassable) add(point, std::nullopt);
    if (!map().cells) return;
    for (const auto& [one, other] : map().cells->barriers)
      atlas_->ground.shapes.push_back(barrier_between(spot_at(one), spot_at(other)));
  }

  void draw_feature(const Feature& feature) {
    std::vector<Spot> line;
    for (const Point point : feature.points) {
      const Spot spot = project_(spot_of(point));
      line.push_back({std::clamp(spot.x, -longest_side, 2 * longest_side),
                      std::clamp(spot.y, -longest_side, 2 * longest_side)});
    }
    Shape legend = engraver_.feature(feature, line);
    if (!feature.name.empty()) atlas_->legends.push_back(std::move(legend));
  }

  void draw_routes() {
    std::map<std::pair<Place, Place>, int> drawn;
    std::vector<Engraver::Road> roads;
    for (const Route number : setting_->routes.numbers()) {
      const RouteInfo& route = (*setting_)[number];
      const bool is_unseen = map().grid && !route.kind && atlas_->sites[route.between[0]].is_cell &&
                             atlas_->sites[route.between[1]].is_cell;
      const auto leads_across = [&](const Exit& exit) { return exit.to == route.between[1]; };
      if (route.is_closed && (route.is_step || is_unseen) &&
          std::ranges::none_of(setting_->exits[route.between[0]], leads_across))
        parapets_.shapes.push_back(
            barrier_between(spot_at(route.between[0]), spot_at(route.between[1])));
      if (route.is_step || route.is_closed || (is_unseen && !map().cells && !route.bridge))
        continue;
      const auto [one, other] = std::ranges::minmax(route.between);
      const int earlier = drawn[{one, other}]++;
      const bool is_straight = map().grid || map().has_picture;
      const double bend =
          is_straight ? 0 : (static_cast<int>(one) + static_cast<int>(other)) % 3 * 0.07 - 0.07;
      const double bow = earlier == 0 ? bend : earlier % 2 == 0 ? -0.3 : 0.3;
      const Spot along = spot_at(other) - spot_at(one);
      const Spot middle = spot_at(one) + along * 0.5;
      const Spot aside = Spot{-along.y, along.x} * bow;
      if (!is_unseen)
        roads.push_back(
            {route.kind.value_or(RouteKind::road), {spot_at(one), middle + aside, spot_at(other)}});
      const bool has_a_tag = route.cost != 1 || route.only || (is_unseen && !route.bridge);
      if (has_a_tag) draw_cost(route, middle + aside * 0.5);
      const double share = has_a_tag ? 0.28 : 0.5;
      if (route.bridge)
        draw_bridge(number, spot_at(one) + along * share + aside * (2 * share * (1 - share)),
                    along);
    }
    engraver_.routes(roads, map().has_picture);
    for (Shape& shape : parapets_.shapes) atlas_->ground.shapes.push_back(std::move(shape));
  }

  void draw_cost(const RouteInfo& route, Spot middle) {
    const Colour colour = route.only ? (*setting_)[*route.only].colour : parchment;
    const Point size{route.cost > 99 ? 34 : 22, 20};
    signs_.add(fmt::format("cost {} {}", route.cost, colour), middle.rounded(), [&] {
      Shape tag = box({}, size, colour);
      tag.width = 1;
      return Stamp{{tag, lettering({}, std::to_string(route.cost), 16, ink_on(colour))}, {}, true};
    });
    atlas_->kept_clear.push_back({middle, spot_of(size)});
  }

  /// Two parapets, with their ends turned out.
  void draw_bridge(Route route, Spot middle, Spot along) {
    const Spot ahead = along * (1 / std::max(1.0, along.length()));
    for (const Spot aside : {Spot{-ahead.y, ahead.x}, Spot{ahead.y, -ahead.x}}) {
      Shape parapet{Outline::line, {}, {}, sepia, 3};
      for (const auto& [x, y] : {std::pair(-17, 15), {-11, 8}, {11, 8}, {17, 15}})
        parapet.points.push_back((middle + ahead * x + aside * y).rounded());
      parapets_.shapes.push_back(std::move(parapet));
    }
    atlas_->bridges.emplace(route, middle.rounded());
    atlas_->kept_clear.push_back({middle, {34, 34}});
  }

  /// A picture has its own towns and country, so it is given only what was painted on it.
  Terrain terrain_to_draw(Place place) const {
    if (!map().has_picture) return terrain_of(*setting_, place);
    const Terrain painted = (*setting_)[place].terrain.value_or(Terrain::open);
    return atlas_->sites[place].is_cell || painted > Terrain::open ? painted : Terrain::open;
  }

  void draw_terrain(Place place) {
    const Terrain terrain = terrain_to_draw(place);
    if (terrain == Terrain::open || terrain == Terrain::fort) return;
    signs_.add(to_json(terrain), atlas_->sites[place].point, [&] {
      Stamp stamp{{}, {}, true};
      Engraver(stamp.shapes).terrain(terrain);
      return stamp;
    });
  }

  void draw_place(Place place) {
    const PlaceInfo& info = (*setting_)[place];
    const Site& site = atlas_->sites[place];
    const auto sign = [&](const std::string& kind, Point at, Shape shape) {
      signs_.add(kind, at, [&] { return Stamp{{std::move(shape)}}; });
    };
    if (info.works > 0 || info.fort > 0 || info.terrain == Terrain::fort) {
      // The stamps are drawn in the order of their first use, and this must lie under the rest.
      atlas_->ground.shapes.push_back(
          {.points = corners_round(spot_at(place), 4 + info.works, 33, -std::numbers::pi / 2, 21),
           .fill = 0xD8C9A3,
           .stroke = sepia});
    }
    if (setting_->matters(place)) {
      signs_.add(fmt::format("points {}", info.points), site.point, [&] {
        Stamp stamp{{disc({}, 15, 0xFFFBF0)}};
        if (info.points > 0)
          stamp.shapes.push_back(
              lettering({}, std::to_string(info.points), info.points > 99 ? 13 : 20, sepia));
        return stamp;
      });
    } else if (!site.is_cell) {
      sign("place", site.point, disc({}, 9, 0xFFFBF0));
    }
    for (const Side side : both_sides) {
      const SideFacts& facts = (*setting_)[side];
      if (!setting_->is_base(side, place)) continue;
      const double hand = side == Side::first ? -1 : 1;
      const Spot at = spot_at(place) + (site.is_cell ? Spot{24 * hand, -57} : Spot{40 * hand, 0});
      const bool is_capital = facts.capital == place;
      sign(fmt::format("base {} {}", hand, is_capital), at.rounded(),
           {.points = is_capital ? corners_round({}, 5, 17, -std::numbers::pi / 2, 7)
                                 : corners_round({}, 3, 14, -std::numbers::pi / 2),
            .fill = pen_for(facts.colour),
            .stroke = parchment});
      atlas_->kept_clear.push_back({at, {32, 30}});
    }
  }

  const Setting* setting_;
  Atlas* atlas_;
  ByPlace<Spot> spots_;
  std::vector<Spot> steps_ = nearest_steps(spots_);
  Spot step_ = steps_[steps_.size() / (map().grid ? 2 : 4)];
  Projection project_ = projection_for(*setting_, spots_, step_.length());
  Engraver engraver_{atlas_->ground.shapes};
  Stamper signs_{atlas_->signs};
  /// They go over the roads.
  Stamp parapets_{};
};

double luminance_of(Colour colour) {
  const auto channel = [&](unsigned shift) {
    return std::pow(((colour >> shift) & 0xFFU) / 255.0, 2.2);
  };
  return 0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0);
}

}  // namespace

Atlas::Atlas(const Setting& setting, const Setting& first) {
  Surveyor(setting, first, *this).draw();
}

Colour ink_on(Colour colour) { return luminance_of(colour) > 0.175 ? 0x000000 : 0xFFFFFF; }

Colour pen_for(Colour colour) {
  // Each step takes an eighth from every channel.
  while (luminance_of(colour) > 0.3) colour -= (colour >> 3U) & 0x1F1F1FU;
  return colour;
}

std::vector<Shape> symbol_of(Kind kind, Colour ink) {
  const auto line = [&](std::vector<Point> points) {
    return Shape{Outline::line, std::move(points), {}, ink};
  };
  const auto solid = [&](std::vector<Point> points) {
    return Shape{.points = std::move(points), .fill = ink};
  };
  const Shape frame{.points = {{-19, -20}, {19, -20}, {19, 2}, {-19, 2}}, .stroke = ink};
  switch (kind) {
    case Kind::infantry: return {frame, line({{-19, -20}, {19, 2}}), line({{-19, 2}, {19, -20}})};
    case Kind::cavalry: return {frame, solid({{-19, 2}, {19, -20}, {19, 2}})};
    case Kind::artillery: return {frame, disc({0, -9}, 5, ink, ink)};
    case Kind::ship:
      return {solid({{-20, -4}, {20, -4}, {14, 3}, {-15, 3}}),
              solid({{-2, -23}, {-2, -6}, {-15, -6}}), solid({{1, -20}, {14, -6}, {1, -6}})};
    case Kind::leader: return {solid(corners_round({0, -8}, 5, 15, -std::numbers::pi / 2, 6))};
    case Kind::decoy: break;
  }
  return {{.points = frame.points, .stroke = ink, .dashed = true},
          lettering({0, -9}, "?", 18, ink)};
}

}  // namespace sealed::campaign
