#include "games/campaign/drawing/scenery.hpp"

#include <algorithm>
#include <numbers>

#include "base/text.hpp"
#include "engine/drawing/sketching.hpp"

namespace sealed::campaign {
namespace {

constexpr Colour sea = 0xC5DCE0;
constexpr Colour river_blue = 0x6F9FB5;
constexpr Colour leaf = 0x9DB279;
constexpr Colour dark_leaf = 0x5C7042;
constexpr Colour rock = 0xE6D7B2;
constexpr Colour shade = 0xA8926A;
constexpr Colour road_brown = 0x8A6A3E;
constexpr Colour tile = 0xB9664A;

bool is_inside(Spot spot, const std::vector<Spot>& outline) {
  bool inside = false;
  Spot last = outline.back();
  for (const Spot next : outline) {
    if ((next.y > spot.y) != (last.y > spot.y) &&
        spot.x < next.x + (last.x - next.x) * (spot.y - next.y) / (last.y - next.y))
      inside = !inside;
    last = next;
  }
  return inside;
}

Spot middle_of(const std::vector<Spot>& points) {
  Spot sum;
  for (const Spot point : points) sum = sum + point;
  return sum * (1.0 / static_cast<double>(points.size()));
}

}  // namespace

std::vector<Point> corners_round(Spot centre, int count, double radius, double turned,
                                 double inner) {
  const double step = 2 * std::numbers::pi / count;
  std::vector<Point> corners;
  for (int corner = 0; corner < count; ++corner) {
    corners.push_back((centre + bearing(turned + corner * step) * radius).rounded());
    if (inner > 0)
      corners.push_back((centre + bearing(turned + (corner + 0.5) * step) * inner).rounded());
  }
  return corners;
}

double width_of(const Shape& text) {
  double ems = 0;
  for (const char letter : text.text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_narrow = std::string_view("fijlrtI .,'-").find(letter) != std::string_view::npos;
    const bool is_broad = letter == 'm' || letter == 'w' || (letter >= 'A' && letter <= 'Z');
    // A character's later bytes add nothing.
    if (byte < 0x80 || byte >= 0xC0)
      ems += is_narrow ? 0.37 : byte >= 0xE3 ? 1 : is_broad ? 0.82 : 0.58;
  }
  return ems * text.size * (text.bold ? 1.06 : 1);
}

double Engraver::waver() {
  wavers_ = wavers_ * 1'664'525U + 1'013'904'223U;
  return (wavers_ >> 16U) / 32'768.0 - 1;
}

void Engraver::add(Shape style, const std::vector<Spot>& points) {
  for (const Spot point : points) style.points.push_back(point.rounded());
  shapes_->push_back(std::move(style));
}

Colour Engraver::tint_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::wood: return 0xD3DDB0;
    case Terrain::hill: return 0xEBDDB4;
    case Terrain::mountain: return 0xD9C9A5;
    case Terrain::marsh: return 0xD8E2CC;
    case Terrain::water: return sea;
    default: return 0xF3ECD0;
  }
}

void Engraver::tree(Spot foot) {
  add({Outline::line, {}, {}, dark_leaf}, {foot, foot - Spot{0, 8}});
  shapes_->push_back(disc((foot - Spot{0, 14}).rounded(), 9, leaf, dark_leaf));
  shapes_->back().width = 1;
}

void Engraver::peak(Spot foot, double size) {
  const Spot top = foot + Spot{waver() * 0.15, -1.1} * size;
  const Spot right = foot + Spot{size, 0};
  add({.points = {}, .fill = rock}, {foot - Spot{size, 0}, top, right});
  add({.points = {}, .fill = shade}, {foot + Spot{size / 4, 0}, top, right});
  add({Outline::line, {}, {}, sepia, 1}, {foot - Spot{size, 0}, top, right});
}

void Engraver::hill(Spot foot) {
  add({Outline::curve, {}, rock, shade},
      {foot - Spot{22, 0}, foot - Spot{0, 30}, foot + Spot{22, 0}});
}

void Engraver::house(Spot foot) {
  add({.points = {}, .fill = tile, .stroke = sepia, .width = 1},
      {foot + Spot{-6, 0}, foot + Spot{-6, -8}, foot + Spot{0, -14}, foot + Spot{6, -8},
       foot + Spot{6, 0}});
}

void Engraver::range(const std::vector<Spot>& line, bool mountains) {
  constexpr double gap = 34;
  std::vector<Spot> feet{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Spot leg = line[i] - line[i - 1];
    const int count = static_cast<int>(leg.length() / gap) + 1;
    for (int each = 1; each <= count && --symbols_left_ > 0; ++each)
      feet.push_back(wavering(line[i - 1] + leg * (static_cast<double>(each) / count), 13));
  }
  std::ranges::sort(feet, {}, &Spot::y);
  for (const Spot foot : feet) mountains ? peak(foot + Spot{0, 12}, 26 + 7 * waver()) : hill(foot);
}

void Engraver::forest(const std::vector<Spot>& outline) {
  add({Outline::blob, {}, tint_of(Terrain::wood)}, outline);
  const auto [left, right] = std::ranges::minmax(outline | std::views::transform(&Spot::x));
  const auto [top, bottom] = std::ranges::minmax(outline | std::views::transform(&Spot::y));
  const double gap = std::max(36.0, std::max(right - left, bottom - top) / 16);
  const Spot middle = middle_of(outline);
  for (int row = 0; row * gap < bottom - top; ++row) {
    for (int column = 0; column * gap < right - left; ++column) {
      const Spot foot =
          wavering(Spot{left, top} + Spot{column + (row % 2) * 0.5, row + 0.5} * gap, gap / 5);
      // The blob rounds its corners away.
      if (is_inside(middle + (foot - middle) * 1.15, outline) && --symbols_left_ > 0)
        tree(foot + Spot{0, 10});
    }
  }
}

Shape Engraver::feature(const Feature& feature, const std::vector<Spot>& points) {
  Spot label = points[points.size() / 2] - Spot{0, 20};
  switch (feature.kind) {
    case FeatureKind::river: add({Outline::curve, {}, {}, river_blue, 7}, points); break;
    case FeatureKind::border: add({Outline::curve, {}, {}, 0xB58A86, 4, true}, points); break;
    case FeatureKind::mountains: range(points, true); break;
    case FeatureKind::hills: range(points, false); break;
    case FeatureKind::wood: forest(points); break;
    case FeatureKind::water: add({Outline::blob, {}, sea, river_blue}, points); break;
    case FeatureKind::label: break;
  }
  if (feature.kind >= FeatureKind::wood) label = middle_of(points);
  const bool is_wet = feature.kind == FeatureKind::river || feature.kind == FeatureKind::water;
  return {.outline = Outline::text,
          .points = {label.rounded()},
          .fill = is_wet ? 0x3F6F86 : 0x7A6644,
          .stroke = feature.kind == FeatureKind::water ? sea : parchment,
          .width = 5,
          .text = feature.name,
          .size = feature.kind == FeatureKind::label ? 28 : 21,
          .italic = true};
}

void Engraver::terrain(Terrain terrain) {
  const auto round_about = [&](std::initializer_list<Spot> offsets, auto draw) {
    for (const Spot offset : offsets) draw(wavering(offset, 3));
  };
  const auto houses = [this](Spot foot) { house(foot); };
  const auto dashes = [this](Colour colour) {
    return [this, colour](Spot at) {
      add({Outline::curve, {}, {}, colour},
          {at - Spot{14, 0}, at - Spot{6, 7}, at + Spot{4, 5}, at + Spot{14, -2}});
    };
  };
  switch (terrain) {
    case Terrain::city:
      round_about({{-40, 0}, {41, 1}, {-14, -17}, {16, -18}}, houses);
      [[fallthrough]];
    case Terrain::town: round_about({{28, 12}, {-27, -5}}, houses); [[fallthrough]];
    case Terrain::village: return round_about({{-28, 13}, {27, -6}}, houses);
    case Terrain::wood:
      return round_about(
          {{-20, -24}, {22, -26}, {0, -38}, {-44, -8}, {45, -6}, {-30, 16}, {32, 17}},
          [this](Spot foot) { tree(foot); });
    case Terrain::hill:
      return round_about({{0, -28}, {-38, 8}, {38, 10}}, [this](Spot foot) { hill(foot); });
    case Terrain::mountain:
      return round_about({{0, -22}, {-36, 12}, {37, 14}}, [this](Spot foot) { peak(foot, 25); });
    case Terrain::marsh:
      return round_about({{-16, -30}, {24, -22}, {-40, 2}, {40, 8}}, dashes(dark_leaf));
    case Terrain::water: return round_about({{0, -30}, {-38, 4}, {38, 4}}, dashes(river_blue));
    case Terrain::fort:
    case Terrain::open: break;
  }
}

// All of one stroke are drawn together, so that roads run into each other at a junction.
void Engraver::routes(const std::vector<Road>& roads, bool over_a_picture) {
  const auto stroke = [&](RouteKind kind, Colour colour, int width, bool dashed = false) {
    for (const Road& road : roads) {
      if (road.kind == kind) add({Outline::curve, {}, {}, colour, width, dashed}, road.curve);
    }
  };
  for (const RouteKind kind : {RouteKind::water, RouteKind::track, RouteKind::rail}) {
    if (over_a_picture) stroke(kind, parchment, 7);
  }
  stroke(RouteKind::water, 0x3F7C9C, 4, true);
  stroke(RouteKind::track, road_brown, 3, true);
  stroke(RouteKind::road, road_brown, 8);
  stroke(RouteKind::road, 0xF0DDAE, 4);
  stroke(RouteKind::rail, 0x33302B, 7);
  stroke(RouteKind::rail, parchment, 3, true);
}

std::vector<Box> Engraver::frame(Point size, const std::string& title, bool has_a_compass) {
  for (const auto& [inset, width] : {std::pair(10.0, 4), {19.0, 1}}) {
    const Spot far = spot_of(size) - Spot{inset, inset};
    add({.points = {}, .stroke = sepia, .width = width},
        {{inset, inset}, {far.x, inset}, far, {inset, far.y}});
  }
  const auto letters = static_cast<int>(count_characters(title));
  Shape heading =
      lettering({size.x / 2, 54}, title, std::clamp(size.x * 3 / 2 / (letters + 1), 10, 34), sepia);
  heading.stroke = parchment;
  heading.width = 7;
  const Box heading_room{spot_of(heading.points[0]), {width_of(heading), 1.2 * heading.size}};
  shapes_->push_back(std::move(heading));
  if (!has_a_compass) return {heading_room};
  const Spot rose = spot_of(size) - Spot{62, 62};
  shapes_->push_back({.points = corners_round(rose, 4, 20, std::numbers::pi / 4, 6),
                      .fill = rock,
                      .stroke = sepia,
                      .width = 1});
  shapes_->push_back(
      {.points = corners_round(rose, 4, 32, 0, 7), .fill = shade, .stroke = sepia, .width = 1});
  return {heading_room, {rose, {64, 64}}};
}

}  // namespace sealed::campaign
