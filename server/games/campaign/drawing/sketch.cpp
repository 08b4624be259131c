#include "games/campaign/drawing/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/drawing/sketching.hpp"
#include "games/campaign/forecast.hpp"

namespace sealed::campaign {
namespace {

constexpr double longest_edge = 1400;

class Sketcher {
 public:
  Sketcher(const View& seen, const Atlas& atlas)
      : seen_(&seen), setting_(seen.setting), atlas_(&atlas) {
    for (const OwnArmy& own : seen.armies) {
      for (const Counter counter : own.force.counters.numbers()) {
        const CounterState& state = own.force[counter];
        const bool is_deploying =
            seen.stage == Stage::deployment && (*own.army)[counter].arrives == 1;
        if (const auto place = is_deploying ? state.due_at : state.place)
          stacks_[*place][own.side].push_back(counter);
      }
    }
    choose_window();
  }

  Sketch draw() {
    for (const Point corner : atlas_->ground.backdrop) sketch_.backdrop.push_back(on_paper(corner));
    for (const Shape& shape : atlas_->ground.shapes) add(shape, corner_ * -scale_, scale_);
    for (const Place place : setting_->places.numbers()) draw_place(place);
    for (const OwnArmy& own : seen_->armies) {
      for (const Column& column : own.force.columns) draw_march(own, column);
    }
    if (sees_all()) {
      for (const Mark& mark : seen_->marks) draw_track(mark);
    }
    for (const Sighting& sighting : seen_->intelligence.sightings) draw_sighting(sighting);
    for (const auto& [place, stacks] : stacks_) {
      for (const OwnArmy& own : seen_->armies) draw_stack(own, place, stacks[own.side]);
    }
    return std::move(sketch_);
  }

 private:
  bool sees_all() const { return seen_->armies.size() > 1; }

  void choose_window() {
    const Spot whole = spot_of(atlas_->ground.size);
    std::vector<Spot> known;
    known.reserve(stacks_.size() + seen_->intelligence.sightings.size());
    for (const auto& [place, stack] : stacks_) known.push_back(spot_of(atlas_->points[place]));
    for (const Sighting& each : seen_->intelligence.sightings)
      known.push_back(spot_of(atlas_->points[each.place]));
    Spot far = whole;
    if (std::max(whole.x, whole.y) > 2 * longest_edge && !known.empty() && !sees_all()) {
      constexpr double margin = 4 * Atlas::spacing;
      const auto [left, right] = std::ranges::minmax(known | std::views::transform(&Spot::x));
      const auto [top, bottom] = std::ranges::minmax(known | std::views::transform(&Spot::y));
      corner_ = {std::max(0.0, left - margin), std::max(0.0, top - margin)};
      far = {std::min(whole.x, right + margin), std::min(whole.y, bottom + margin)};
    }
    const Spot size = far - corner_;
    scale_ = std::min(1.0, longest_edge / std::max(size.x, size.y));
    piece_scale_ = std::clamp(scale_ * 1.25, 0.45, 1.0);
    sketch_ = {(size * scale_ + Spot{1, 1}).rounded(), atlas_->ground.ground};
  }

  Point on_paper(Point point) const { return ((spot_of(point) - corner_) * scale_).rounded(); }

  void add(Shape shape, Spot origin, double scale) {
    const auto shrunk = [&](int length) {
      return std::max(1, static_cast<int>(std::lround(length * scale)));
    };
    const Point radii = shape.points.back();
    for (Point& point : shape.points) point = (origin + spot_of(point) * scale).rounded();
    if (shape.outline == Outline::ellipse) shape.points.back() = {shrunk(radii.x), shrunk(radii.y)};
    shape.width = shrunk(shape.width);
    shape.size = shrunk(shape.size);
    const auto [left, right] = std::ranges::minmax(shape.points | std::views::transform(&Point::x));
    const auto [top, bottom] = std::ranges::minmax(shape.points | std::views::transform(&Point::y));
    if (right >= 0 && bottom >= 0 && left <= sketch_.size.x && top <= sketch_.size.y)
      sketch_.shapes.push_back(std::move(shape));
  }

  /// Pieces and names shrink less than the ground does.
  void add_at(Place place, Spot offset, Shape shape) {
    add(std::move(shape), spot_of(on_paper(atlas_->points[place])) + offset * piece_scale_,
        piece_scale_);
  }

  static Shape haloed(Shape text) {
    text.stroke = parchment;
    text.width = 6;
    return text;
  }

  void draw_place(Place place) {
    const bool matters = setting_->matters(place);
    if (const auto owner = seen_->intelligence.owners[place]) {
      const int radius = matters ? 18 : 11;
      add({Outline::ellipse,
           {atlas_->points[place], {radius, radius}},
           {},
           (*setting_)[*owner].colour,
           6},
          corner_ * -scale_, scale_);
    }
    if (scale_ > 0.35 || matters || stacks_.contains(place))
      add_at(place, spot_of(Atlas::to_name),
             haloed(lettering({}, (*setting_)[place].name, matters ? 23 : 20, sepia)));
  }

  void draw_arrow(Side side, const std::vector<Place>& places, bool dashed) {
    Shape arrow{Outline::arrow, {}, {}, (*setting_)[side].colour, 7, dashed};
    for (const Place place : places) arrow.points.push_back(atlas_->points[place]);
    const Spot last = spot_of(arrow.points.back()) - spot_of(arrow.points[arrow.points.size() - 2]);
    arrow.points.back() =
        (spot_of(arrow.points.back()) - last * (34 / std::max(68.0, last.length()))).rounded();
    add(std::move(arrow), corner_ * -scale_, scale_);
  }

  void draw_track(const Mark& mark) {
    if ((mark.deed == Deed::marched || mark.deed == Deed::retreated) && mark.side &&
        mark.places.size() > 1)
      draw_arrow(*mark.side, mark.places, false);
  }

  /// With the fog lifted, a whole arrow is a march that has been made.
  void draw_march(const OwnArmy& own, const Column& column) {
    const auto [places, turns] = timetable_of(*seen_, own, column);
    draw_arrow(own.side, places, sees_all());
    add_at(places.back(), {0, 60},
           haloed(lettering({}, fmt::format("turn {}", turns.back()), 18, sepia)));
  }

  /// The two sides stand apart where both are.
  Spot stand_of(Place place, Side side) const {
    const auto has = [&](Side each) {
      return seen_->sighting_at(place, each) != nullptr ||
             (stacks_.contains(place) && !stacks_.at(place)[each].empty());
    };
    const bool is_shared = has(Side::first) && has(Side::second);
    const double aside = is_shared ? Atlas::counter_size.x * 0.6 : 0;
    return spot_of(Atlas::to_stack) + Spot{side == Side::first ? -aside : aside, 0};
  }

  void draw_pile(Place place, Spot at, int count, Colour colour, bool remembered) {
    for (int below = std::min(count, 3) - 1; below >= 0; --below) {
      Shape counter = box({4 * below, -4 * below}, Atlas::counter_size,
                          remembered ? parchment : colour, remembered ? colour : sepia);
      counter.dashed = remembered;
      add_at(place, at, std::move(counter));
    }
  }

  void draw_sighting(const Sighting& sighting) {
    const Colour colour = (*setting_)[sighting.side].colour;
    const Colour ink = sighting.in_sight ? ink_on(colour) : sepia;
    const Spot at = stand_of(sighting.place, sighting.side);
    draw_pile(sighting.place, at, sighting.in_sight ? sighting.count : 1, colour,
              !sighting.in_sight);
    const std::string note = !sighting.in_sight ? fmt::format("turn {}", sighting.turn)
                             : sighting.scouted ? fmt::format("~{}", sighting.scouted->strength)
                                                : "";
    add_at(sighting.place, at,
           lettering({0, note.empty() ? 0 : -9}, fmt::format("×{}", sighting.count), 24, ink));
    if (!note.empty()) add_at(sighting.place, at, lettering({0, 14}, note, 15, ink));
  }

  void draw_stack(const OwnArmy& own, Place place, const std::vector<Counter>& stack) {
    if (stack.empty()) return;
    const Colour colour = (*setting_)[own.side].colour;
    const Spot at = stand_of(place, own.side);
    draw_pile(place, at, count_of(stack), colour, false);
    const Counter top =
        std::ranges::max(stack, {}, [&](Counter each) { return own.force[each].strength; });
    for (const Shape& shape : symbol_of((*own.army)[top].kind, ink_on(colour)))
      add_at(place, at, shape);
    if (const int strength = own.force.strength_of(stack); strength > 0)
      add_at(place, at,
             lettering({0, 14}, std::to_string(strength), strength > 99'999 ? 13 : 19,
                       ink_on(colour)));
  }

  const View* seen_;
  const Setting* setting_;
  const Atlas* atlas_;
  std::map<Place, BySide<std::vector<Counter>>> stacks_;
  /// Of the window, in the atlas's units.
  Spot corner_;
  double scale_ = 1;
  double piece_scale_ = 1;
  Sketch sketch_;
};

}  // namespace

Sketch sketch_of(const View& seen, const Atlas& atlas) { return Sketcher(seen, atlas).draw(); }

}  // namespace sealed::campaign
