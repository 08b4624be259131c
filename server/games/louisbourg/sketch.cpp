#include "games/louisbourg/sketch.hpp"

#include <fmt/core.h>

#include "base/json_reader.hpp"
#include "base/text.hpp"

namespace sealed::louisbourg {
namespace {

constexpr Colour sea = 0xB7CFD0;
constexpr Colour dry_land = 0xF3E9CD;
constexpr Colour ink = 0x2B2118;
constexpr Colour faded = 0x7A6A52;
constexpr Colour white = 0xFFFAF0;
constexpr BySide<Colour> strong{{{0xA5301F, 0x2A4F8F}}};
constexpr BySide<Colour> pale{{{0xF3D0BC, 0xD3DFF2}}};
constexpr int counter_radius = 27;

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point point_of(Spot spot) { return {spot[0], spot[1]}; }

/// The point that is `percent` of the way along.
Point towards(Point from, Point to, int percent) {
  return {from.x + (to.x - from.x) * percent / 100, from.y + (to.y - from.y) * percent / 100};
}

/// A staggered grid within each of the ellipses.
std::vector<Point> scattered(const std::vector<std::vector<int>>& patches) {
  constexpr int apart = 34;
  std::vector<Point> points;
  for (const auto& patch : patches) {
    const Point radii{patch.at(2), patch.at(3)};
    for (int y = -radii.y, row = 0; y <= radii.y; y += apart * 3 / 4, ++row) {
      for (int x = -radii.x + row % 2 * apart / 2; x <= radii.x; x += apart) {
        if (100 * x * x / (radii.x * radii.x) + 100 * y * y / (radii.y * radii.y) < 100)
          points.push_back({patch[0] + x, patch[1] + y + x * x % 7});
      }
    }
  }
  return points;
}

class Draughtsman {
 public:
  Draughtsman(const View& view, const Atlas& atlas)
      : view_(&view),
        scenario_(view.scenario),
        atlas_(&atlas),
        sketch_{{atlas.width, atlas.height}, sea} {}

  Sketch draw() {
    draw_country();
    draw_routes();
    draw_fortress();
    for (const Mark& mark : view_->known.marks) draw_mark(mark);
    for (const Place place : scenario_->everywhere) draw_place(place);
    for (const Place place : scenario_->everywhere) draw_stacks(place);
    draw_legend();
    return std::move(sketch_);
  }

 private:
  bool sees_all() const { return view_->viewer == Viewer::all_seeing; }
  const PlaceArt& art(Place place) const { return atlas_->places.at((*scenario_)[place].id); }
  Point at(Place place) const { return point_of(art(place).point); }

  Shape& add(Shape shape) { return sketch_.shapes.emplace_back(std::move(shape)); }

  Shape& write(Point centre, std::string text, int size, Colour colour = ink) {
    return add({.outline = Outline::text,
                .points = {centre},
                .fill = colour,
                .width = 5,
                .text = std::move(text),
                .size = size});
  }

  void draw_country() {
    for (const auto& coast : atlas_->coasts) {
      Shape& shore = add({Outline::blob, {}, dry_land, faded, 3});
      for (const Spot spot : coast) shore.points.push_back(point_of(spot));
    }
    for (const auto& hill : atlas_->hills) {
      for (const int percent : {100, 72, 44}) {
        add({Outline::ellipse,
             {{hill.at(0), hill.at(1)}, {hill.at(2) * percent / 100, hill.at(3) * percent / 100}},
             0xEBDBB4,
             0xC9B585});
      }
    }
    for (const Point tree : scattered(atlas_->spruce))
      add({Outline::polygon,
           {tree + Point{0, -15}, tree + Point{8, 9}, tree + Point{-8, 9}},
           0xA3B27A});
    for (const Point tuft : scattered(atlas_->bog)) {
      for (const int lean : {-7, 0, 7})
        add({Outline::line,
             {tuft + Point{lean / 2, 0}, tuft + Point{lean, -8}},
             std::nullopt,
             0x93A585});
      add({Outline::line, {tuft + Point{-11, 2}, tuft + Point{11, 2}}, std::nullopt, 0x93A585});
    }
    for (const WaterArt& water : atlas_->waters)
      write(point_of(water.point), water.name, water.size, 0x4A6E74).italic = true;
  }

  std::vector<Point> course(Place from, Place to) const {
    for (const auto& [first, second] : {std::pair(from, to), std::pair(to, from)}) {
      const auto bend = atlas_->bends.find((*scenario_)[first].id + " " + (*scenario_)[second].id);
      if (bend != atlas_->bends.end()) return {at(from), point_of(bend->second), at(to)};
    }
    return {at(from), towards(at(from), at(to), 50), at(to)};
  }

  void draw_routes() {
    for (const Route& route : scenario_->routes) {
      add({Outline::curve,
           course(scenario_->place(route.between[0]), scenario_->place(route.between[1])),
           std::nullopt, route.boat ? Colour{0x4A6E74} : faded, 4, route.boat});
    }
  }

  void draw_fortress() {
    Shape& walls = add({Outline::polygon, {}, 0xEAD7B4, 0x8E2317, 4});
    for (const Point corner : {Point{-92, -8},
                               {-62, -26},
                               {-66, -58},
                               {-24, -46},
                               {8, -66},
                               {34, -44},
                               {78, -48},
                               {70, -12},
                               {94, 16},
                               {62, 32},
                               {58, 68},
                               {20, 56},
                               {-12, 78},
                               {-34, 54},
                               {-76, 58},
                               {-66, 18}}) {
      walls.points.push_back(at(scenario_->fortress) + corner);
    }
  }

  void draw_mark(const Mark& mark) {
    if (!mark.from || !mark.to || mark.from == mark.to) return;
    std::vector<Point> way = course(*mark.from, *mark.to);
    way = {towards(way[0], way[1], 25), way[1], towards(way[2], way[1], 45)};
    add({Outline::arrow, way, std::nullopt, strong[mark.side], 9, mark.kind == MarkKind::retreat});
  }

  void draw_place(Place place) {
    const Side owner = view_->ground(besieger).contains(place) ? besieger : garrison;
    const int radius = place == scenario_->fortress ? 24 : 15;
    add({Outline::ellipse, {at(place), {radius, radius}}, pale[owner], strong[owner], 4});
    Point line = at(place) + Point{0, radius + 16};
    for (const std::string& words : art(place).label) {
      Shape& label = write(line, words, 22);
      label.stroke = dry_land;
      label.bold = true;
      line.y += 23;
    }
    std::vector<std::string> notes;
    if ((scenario_->batteries - view_->known.guns_taken).contains(place)) notes.emplace_back("gun");
    if (const int dug = view_->galleries[place]; dug > 0)
      notes.push_back(counted(dug, "gallery", "galleries"));
    if (notes.empty()) return;
    Shape& note = write(line, list_in_words(notes), 21, strong[owner]);
    note.stroke = dry_land;
    note.italic = true;
  }

  /// The sides differ in shape as well as in colour.
  void draw_counter(Point centre, Side side, const std::string& count, const std::string& note) {
    const bool own = sees_all() || side == view_->side();
    const int r = counter_radius;
    const int c = side == besieger ? r : r - 11;
    Shape& card = add({Outline::polygon, {}, own ? pale[side] : strong[side], ink});
    for (const Point corner :
         {Point{-c, -r}, {c, -r}, {r, -c}, {r, c}, {c, r}, {-c, r}, {-r, c}, {-r, -c}})
      card.points.push_back(centre + corner);
    write(centre + Point{0, -9}, count, 27, own ? ink : white).bold = true;
    write(centre + Point{0, 15}, note, 15, own ? ink : white);
  }

  void draw_both_armies(Place place) {
    const auto stack_of = [&](Side side) { return view_->stacks[place] & scenario_->army[side]; };
    const int apart =
        stack_of(besieger).empty() || stack_of(garrison).empty() ? 0 : counter_radius + 3;
    for (const Side side : both_sides) {
      if (stack_of(side).empty()) continue;
      draw_counter(at(place) + Point{side == besieger ? -apart : apart, -counter_radius - 12}, side,
                   std::to_string(stack_of(side).size()),
                   fmt::format("{} fig.", total(view_->figures, stack_of(side))));
    }
  }

  void draw_stacks(Place place) {
    if (sees_all()) return draw_both_armies(place);
    const Side own = view_->side();
    const Counters stack = view_->stack(place);
    const int enemies = view_->known.counts[enemy_of(own)][place];
    const int apart = !stack.empty() && enemies > 0 ? counter_radius + 3 : 0;
    const Point centre = at(place) + Point{0, -counter_radius - 12};
    if (!stack.empty()) {
      draw_counter(centre + Point{-apart, 0}, own, std::to_string(stack.size()),
                   fmt::format("{} fig.", total(view_->figures, stack)));
    }
    if (enemies == 0) return;
    draw_counter(centre + Point{apart, 0}, enemy_of(own), std::to_string(enemies),
                 view_->known.in_sight.contains(place)
                     ? "?"
                     : fmt::format("turn {}", view_->known.seen_on[place]));
  }

  void draw_legend() {
    add({Outline::polygon, {{16, 16}, {440, 16}, {440, 170}, {16, 170}}, white, ink});
    write({228, 46}, scenario_->title, 32).bold = true;
    // In a report the map is of the turn that has ended, and has its own caption.
    if (!sees_all())
      write(
          {228, 80},
          view_->turn > 0 ? fmt::format("Turn {} of {}", view_->turn, scenario_->turns) : "Set-up",
          24);
    if (sees_all()) {
      for (const Side side : both_sides) {
        const int left = side == besieger ? 58 : 262;
        draw_counter({left, 130}, side, "3", "24 fig.");
        write({left + 92, 130}, scenario_->name(side), 20);
      }
      return;
    }
    draw_counter({58, 130}, view_->side(), "3", "24 fig.");
    write({150, 118}, "your", 20);
    write({150, 141}, "counters", 20);
    draw_counter({262, 130}, enemy_of(view_->side()), "3", "?");
    write({360, 118}, "theirs,", 20);
    write({360, 141}, "face down", 20);
  }

  const View* view_;
  const Scenario* scenario_;
  const Atlas* atlas_;
  Sketch sketch_;
};

}  // namespace

Atlas::Atlas(std::string_view json)
    : AtlasFile(Json::parse(json, Strangers::tolerated).as<AtlasFile>()) {}

Sketch sketch_of(const View& view, const Atlas& atlas) { return Draughtsman(view, atlas).draw(); }

}  // namespace sealed::louisbourg
