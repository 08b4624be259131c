#include "games/campaign/drawing/atlas.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numbers>

#include "engine/drawing/sketching.hpp"
#include "games/campaign/drawing/scenery.hpp"

namespace sealed::campaign {
namespace {

constexpr double longest_side = 100'000;
/// Room for a stack, a name and the frame.
constexpr Spot margin_before{110, 165};
constexpr Spot margin_after{110, 110};

/// From each place to the nearest other.
std::vector<Spot> nearest_steps(const ByPlace<Spot>& spots) {
  std::vector<Spot> steps;
  for (const Spot own : spots) {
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

/// `step` leads from one cell to a neighbour, which says how large they are and how they lie.
Shape cell_at(Spot centre, Grid grid, Spot step, std::optional<Colour> fill) {
  const int sides = grid == Grid::hex ? 6 : 4;
  const double half = std::numbers::pi / sides;
  const double notch = std::numbers::pi / (grid == Grid::hex ? 6 : 2);
  const double turned = std::round(std::atan2(step.y, step.x) / notch) * notch;
  return {.points = corners_round(centre, sides, step.length() / 2 / std::cos(half), turned + half),
          .fill = fill,
          .stroke = fill ? 0xBBA97F : sepia,
          .width = fill ? 2 : 1};
}

void draw_routes(const Setting& setting, Atlas& atlas, Engraver& engraver) {
  std::map<std::pair<Place, Place>, int> drawn;
  std::vector<Shape> costs;
  for (const RouteInfo& route : setting.routes) {
    if (setting.map.grid && !route.kind) continue;
    const auto [one, other] = std::ranges::minmax(route.between);
    const int earlier = drawn[{one, other}]++;
    const bool is_straight = setting.map.grid || setting.map.has_picture;
    const double bend =
        is_straight ? 0 : (static_cast<int>(one) + static_cast<int>(other)) % 3 * 0.07 - 0.07;
    const double bow = earlier == 0 ? bend : earlier % 2 == 0 ? -0.3 : 0.3;
    const Spot from = spot_of(atlas.points[one]);
    const Spot along = spot_of(atlas.points[other]) - from;
    engraver.route(route.kind.value_or(RouteKind::road), from, from + along, bow,
                   setting.map.has_picture);
    if (route.cost == 1 && !route.only) continue;
    const Point middle = (from + along * 0.5 + Spot{-along.y, along.x} * (bow / 2)).rounded();
    const Colour colour = route.only ? setting[*route.only].colour : parchment;
    costs.push_back(box(middle, {route.cost > 99 ? 34 : 22, 20}, colour));
    costs.back().width = 1;
    costs.push_back(lettering(middle, std::to_string(route.cost), 16, ink_on(colour)));
  }
  std::ranges::move(costs, std::back_inserter(atlas.ground.shapes));
}

void draw_place(const Setting& setting, Place place, Atlas& atlas) {
  std::vector<Shape>& shapes = atlas.ground.shapes;
  const PlaceInfo& info = setting[place];
  const Point point = atlas.points[place];
  const Spot centre = spot_of(point);
  if (info.works > 0 || info.terrain == Terrain::fort) {
    shapes.push_back(
        {.points = corners_round(centre, 4 + info.works, 33, -std::numbers::pi / 2, 21),
         .fill = 0xD8C9A3,
         .stroke = sepia});
  }
  const bool is_plain = setting.map.grid && !setting.matters(place);
  if (!is_plain) shapes.push_back(disc(point, setting.matters(place) ? 15 : 9, 0xFFFBF0));
  if (info.points > 0)
    shapes.push_back(
        lettering(point, std::to_string(info.points), info.points > 99 ? 13 : 20, sepia));
  for (const Side side : both_sides) {
    const SideFacts& facts = setting[side];
    const Spot beside = centre + Spot{side == Side::first ? -44.0 : 44.0, 6};
    if (facts.capital == place) {
      shapes.push_back({.points = corners_round(beside, 5, 17, -std::numbers::pi / 2, 7),
                        .fill = facts.colour,
                        .stroke = parchment});
    } else if (includes(facts.depots, place)) {
      shapes.push_back({.points = corners_round(beside, 3, 14, -std::numbers::pi / 2),
                        .fill = facts.colour,
                        .stroke = parchment});
    }
  }
}

}  // namespace

Atlas::Atlas(const Setting& setting) {
  const ByPlace<Spot> spots = lay_out(setting);
  const std::vector<Spot> steps = nearest_steps(spots);
  const Spot usual_step = steps[steps.size() / (setting.map.grid ? 2 : 4)];
  const Projection project = projection_for(setting, spots, usual_step.length());
  for (const Spot spot : spots) points.push_back(project(spot).rounded());
  ground = {project.size, parchment};
  const bool has_picture = setting.map.has_picture;
  if (has_picture)
    ground.backdrop = {project({}).rounded(), project(spot_of(setting.map.size.value())).rounded()};

  Engraver engraver(ground.shapes);
  if (const auto grid = setting.map.grid) {
    for (const Place place : points.numbers()) {
      const Colour tint = Engraver::tint_of(terrain_of(setting, place));
      ground.shapes.push_back(cell_at(spot_of(points[place]), *grid, usual_step * project.scale,
                                      has_picture ? std::nullopt : std::optional(tint)));
    }
  }
  for (const Feature& feature : setting.map.features) {
    std::vector<Spot> line;
    for (const Point point : feature.points) {
      const Spot spot = project(spot_of(point));
      line.push_back({std::clamp(spot.x, -longest_side, 2 * longest_side),
                      std::clamp(spot.y, -longest_side, 2 * longest_side)});
    }
    engraver.feature(feature, line);
  }
  draw_routes(setting, *this, engraver);
  for (const Place place : points.numbers()) {
    if (!has_picture) engraver.terrain(terrain_of(setting, place), spot_of(points[place]));
    draw_place(setting, place, *this);
  }
  if (!has_picture) engraver.frame(ground.size, setting.title);
}

Colour ink_on(Colour colour) {
  const auto channel = [&](unsigned shift) {
    return std::pow(((colour >> shift) & 0xFFU) / 255.0, 2.2);
  };
  return 0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0) > 0.175 ? 0x000000
                                                                                  : 0xFFFFFF;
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
