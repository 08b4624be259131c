#include "games/campaign/drawing/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/sketching.hpp"
#include "games/campaign/forecast.hpp"

namespace sealed::campaign {
namespace {

constexpr double longest_edge = 1400;

class Sketcher {
 public:
  Sketcher(const View& seen, const Atlas& atlas)
      : seen_(&seen), setting_(seen.setting), atlas_(&atlas) {
    for (const Counter counter : seen.force().counters.numbers()) {
      const CounterState& state = seen.force()[counter];
      const bool is_deploying =
          seen.stage == Stage::deployment && seen.army()[counter].arrives == 1;
      if (const auto place = is_deploying ? state.due_at : state.place)
        stacks_[*place].push_back(counter);
    }
    choose_window();
  }

  Sketch draw() {
    for (const Point corner : atlas_->ground.backdrop) sketch_.backdrop.push_back(on_paper(corner));
    for (const Shape& shape : atlas_->ground.shapes) add(shape, corner_ * -scale_, scale_);
    for (const Place place : setting_->places.numbers()) draw_place(place);
    for (const Column& column : seen_->force().columns) draw_march(column);
    for (const Sighting& sighting : seen_->intelligence.sightings) draw_sighting(sighting);
    for (const auto& [place, stack] : stacks_) draw_stack(place, stack);
    return std::move(sketch_);
  }

 private:
  void choose_window() {
    const Spot whole = spot_of(atlas_->ground.size);
    std::vector<Spot> known;
    known.reserve(stacks_.size() + seen_->intelligence.sightings.size());
    for (const auto& [place, stack] : stacks_) known.push_back(spot_of(atlas_->points[place]));
    for (const Sighting& each : seen_->intelligence.sightings)
      known.push_back(spot_of(atlas_->points[each.place]));
    Spot far = whole;
    if (std::max(whole.x, whole.y) > 2 * longest_edge && !known.empty()) {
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

  void draw_march(const Column& column) {
    const auto [places, turns] = timetable_of(*seen_, seen_->armies.at(0), column);
    const Colour colour = (*setting_)[seen_->side()].colour;
    Shape arrow{Outline::arrow, {}, {}, colour, 7};
    for (const Place place : places) arrow.points.push_back(atlas_->points[place]);
    const Spot last = spot_of(arrow.points.back()) - spot_of(arrow.points[arrow.points.size() - 2]);
    arrow.points.back() =
        (spot_of(arrow.points.back()) - last * (34 / std::max(68.0, last.length()))).rounded();
    add(std::move(arrow), corner_ * -scale_, scale_);
    add_at(places.back(), {0, 60},
           haloed(lettering({}, fmt::format("turn {}", turns.back()), 18, sepia)));
  }

  /// The two sides stand apart where both are.
  Spot stand_of(Place place, Side side) const {
    const bool is_shared =
        stacks_.contains(place) && seen_->sighting_at(place, enemy_of(seen_->side())) != nullptr;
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

  void draw_stack(Place place, const std::vector<Counter>& stack) {
    const Colour colour = (*setting_)[seen_->side()].colour;
    const Spot at = stand_of(place, seen_->side());
    draw_pile(place, at, count_of(stack), colour, false);
    const Counter top =
        std::ranges::max(stack, {}, [&](Counter each) { return seen_->force()[each].strength; });
    for (const Shape& shape : symbol_of(seen_->army()[top].kind, ink_on(colour)))
      add_at(place, at, shape);
    if (const int strength = seen_->force().strength_of(stack); strength > 0)
      add_at(place, at,
             lettering({0, 14}, std::to_string(strength), strength > 99'999 ? 13 : 19,
                       ink_on(colour)));
  }

  const View* seen_;
  const Setting* setting_;
  const Atlas* atlas_;
  std::map<Place, std::vector<Counter>> stacks_;
  /// Of the window, in the atlas's units.
  Spot corner_;
  double scale_ = 1;
  double piece_scale_ = 1;
  Sketch sketch_;
};

}  // namespace

Sketch sketch_of(const View& seen, const Atlas& atlas) { return Sketcher(seen, atlas).draw(); }

}  // namespace sealed::campaign
