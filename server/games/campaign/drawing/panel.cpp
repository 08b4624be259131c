#include "games/campaign/drawing/panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <span>

#include "engine/drawing/sketching.hpp"
#include "games/campaign/drawing/scenery.hpp"

namespace sealed::campaign {
namespace {

/// A mail and a report show a picture at about half its size.
constexpr double shown_at = 0.5;
constexpr Colour faded_ink = 0x6B5B45;
constexpr Colour seal_red = 0x9C1F1B;

class Panel {
 public:
  Panel(const Setting& setting, const Atlas& atlas, const Scene& scene, Box window, double scale)
      : setting_(&setting), atlas_(&atlas), scene_(&scene), window_(window), scale_(scale) {}

  Sketch draw(const std::vector<Box>& closer) {
    draw_ground();
    for (const Place place : atlas_->by_rank) {
      if (window_.holds(site(place).box())) places_.push_back(place);
    }
    for (const Place place : places_) draw_owner(place);
    draw_marks_of_war();
    for (const Box box : atlas_->kept_clear) placer_.keep_clear(box);
    for (const Box box : closer) draw_window(box);
    const auto ground = std::ssize(sketch_.shapes);
    std::vector<std::vector<Spot>> arrows;
    arrows.reserve(scene_->marches.size());
    for (const Scene::March& march : scene_->marches) arrows.push_back(draw_arrow(march));
    draw_stacks();
    for (const auto& [place, winner] : scene_->battles) draw_battle(place, winner);
    for (const auto& [place, turns] : scene_->sieges) draw_siege(place, turns);
    for (std::size_t each = 0; each < closer.size(); ++each) letter_window(closer[each], each);
    const auto is_occupied = [&](Place place) { return stands_.contains(place); };
    const auto is_named = [&](Place place) {
      return !site(place).is_numbered && !placer_.is_far();
    };
    const auto empty = std::ranges::stable_partition(places_, is_occupied);
    const auto lesser = std::ranges::stable_partition(empty, is_named);
    for (const Place place : std::span(places_.begin(), lesser.begin())) draw_name(place);
    for (std::size_t each = 0; each < arrows.size(); ++each)
      draw_arrival(scene_->marches[each], arrows[each].back());
    for (const Place place : lesser) draw_name(place);
    for (const Shape& legend : atlas_->legends) draw_legend(legend);
    draw_threads(ground);
    return std::move(sketch_);
  }

 private:
  const Site& site(Place place) const { return atlas_->sites[place]; }

  Point on_paper(Spot spot) const {
    return ((spot - window_.middle + window_.size * 0.5) * scale_).rounded();
  }

  /// The shape is about `origin`, and is drawn `magnify` times as large as the map would have it.
  void add(Shape shape, Spot origin = {}, double magnify = 1) {
    const auto scaled = [&](int length) {
      return std::max(1, static_cast<int>(std::lround(length * magnify * scale_)));
    };
    const bool has_extent = shape.outline == Outline::ellipse ||
                            (shape.outline == Outline::text && shape.points.size() > 1);
    const Point extent = shape.points.back();
    if (has_extent) shape.points.pop_back();
    for (Point& point : shape.points) point = on_paper(origin + spot_of(point) * magnify);
    const auto [left, right] = std::ranges::minmax(shape.points | std::views::transform(&Point::x));
    const auto [top, bottom] = std::ranges::minmax(shape.points | std::views::transform(&Point::y));
    constexpr int overhang = 30;
    if (right < -overhang || bottom < -overhang || left > sketch_.size.x + overhang ||
        top > sketch_.size.y + overhang)
      return;
    if (has_extent) shape.points.push_back({scaled(extent.x), scaled(extent.y)});
    shape.width = scaled(shape.width);
    shape.size = scaled(shape.size);
    sketch_.shapes.push_back(std::move(shape));
  }

  void add(const Stamp& stamp) {
    if (stamp.fine && placer_.is_far()) return;
    for (const Point point : stamp.at) {
      if (!window_.meets({spot_of(point), Spot{2, 2} * Atlas::spacing})) continue;
      for (const Shape& shape : stamp.shapes) add(shape, spot_of(point));
    }
  }

  void draw_ground() {
    for (const Point corner : atlas_->ground.backdrop)
      sketch_.backdrop.push_back(on_paper(spot_of(corner)));
    for (const Stamp& stamp : atlas_->cells) add(stamp);
    for (const Shape& shape : atlas_->ground.shapes) add(shape);
    for (const Stamp& stamp : atlas_->signs) add(stamp);
  }

  void draw_owner(Place place) {
    const Site& own = site(place);
    if (!own.is_numbered) placer_.keep_clear(own.box());
    const auto owner = (*scene_->owners)[place];
    if (!owner || (own.is_numbered && placer_.is_far())) return;
    const Point radii{own.radius - 3, own.radius - 3};
    add({Outline::ellipse, {own.point, radii}, {}, pen_for((*setting_)[*owner].colour), 6});
  }

  void draw_marks_of_war() {
    for (const Route route : scene_->ground->cut) {
      for (const int hand : {-1, 1})
        add({Outline::line, {{-15 * hand, -15}, {15 * hand, 15}}, {}, seal_red, 7},
            spot_of(atlas_->bridges.at(route)));
    }
    for (const Marked& each : scene_->ground->places) {
      const Spot middle = spot_of(site(each.place).point);
      if (each.dug > 0)
        add({.points = corners_round({}, 4 + scene_->ground->works_at(*setting_, each.place), 42,
                                     -std::numbers::pi / 2, 29),
             .stroke = sepia,
             .width = 3},
            middle);
      if (each.depot)
        add({.points = corners_round({}, 3, 14, -std::numbers::pi / 2),
             .fill = pen_for((*setting_)[*each.depot].colour),
             .stroke = parchment},
            middle + Spot{each.depot == Side::first ? -40.0 : 40.0, 0});
    }
  }

  void draw_siege(Place place, std::optional<int> turns) {
    if (!window_.holds(site(place).box())) return;
    Shape tag =
        text_of(turns ? fmt::format("siege: {}", *turns) : "siege", placer_.name_size(), true);
    tag.fill = seal_red;
    if (!write_beside(site(place).box(), tag) && stands_.contains(place))
      write_beside(stands_.at(place).box, tag);
  }

  void draw_window(Box window) {
    Shape frame = box(window.middle.rounded(), window.size.rounded(), 0, seal_red);
    frame.fill.reset();
    frame.width = static_cast<int>(3 / scale_);
    add(std::move(frame));
  }

  void letter_window(Box window, std::size_t number) {
    Shape letter = text_of({static_cast<char>('A' + number)}, 1.5 * placer_.name_size(), true);
    letter.fill = seal_red;
    if (!write_beside({window.middle - window.size * 0.5}, letter)) write_beside(window, letter);
  }

  Stack stack_at(Place place) const {
    return {site(place).box(), count_of(scene_->piles.at(place)), site(place).is_cell};
  }

  Box seat_at(Place place) const {
    return scene_->piles.contains(place) ? placer_.seat_of(stack_at(place)) : site(place).box();
  }

  std::vector<Spot> draw_arrow(const Scene::March& march) {
    std::vector<Spot> by;
    for (std::size_t each = 1; each + 1 < march.places.size(); ++each)
      by.push_back(spot_of(site(march.places[each]).point));
    std::vector<Spot> line =
        placer_.arrow(seat_at(march.places.front()), std::move(by), seat_at(march.places.back()),
                      site(march.places.back()).is_cell);
    const Colour colour = pen_for((*setting_)[march.side].colour);
    const auto width = static_cast<int>(8 * placer_.arrow_weight());
    for (std::size_t leg = 1; leg < line.size(); ++leg) {
      add({leg + 1 == line.size() ? Outline::arrow : Outline::line,
           {line[leg - 1].rounded(), line[leg].rounded()},
           {},
           colour,
           width,
           march.dashed});
    }
    return line;
  }

  void draw_stacks() {
    std::vector<Place> occupied;
    std::vector<Stack> stacks;
    for (const auto& [place, piles] : scene_->piles) {
      if (!window_.holds(seat_at(place))) continue;
      occupied.push_back(place);
      stacks.push_back(stack_at(place));
    }
    const std::vector<Stand> stands = placer_.stand(stacks);
    for (std::size_t each = 0; each < stands.size(); ++each) {
      stands_.emplace(occupied[each], stands[each]);
      if (stands[each].is_away || !stacks[each].is_on_a_grid)
        threads_.emplace_back(occupied[each], stands[each].box.middle);
    }
    for (const auto& [place, stand] : stands_) {
      const auto& piles = scene_->piles.at(place);
      Spot offset = Placer::to_counter - Spot{Placer::pile_size.x * (count_of(piles) - 1) / 2, 0};
      for (const auto& [side, shapes] : piles) {
        for (const Shape& shape : shapes)
          add(shape, stand.box.middle + offset * stand.magnify, stand.magnify);
        offset.x += Placer::pile_size.x;
      }
    }
  }

  void draw_battle(Place place, std::optional<Side> winner) {
    if (!window_.holds(site(place).box())) return;
    const double magnify = placer_.name_size() / 22;
    const auto stand = stands_.find(place);
    const bool is_on_it = stand != stands_.end() && site(place).is_cell;
    auto middle =
        placer_.label(is_on_it ? stand->second.box : site(place).box(), Spot{36, 36} * magnify);
    if (!middle && !is_on_it) middle = spot_of(site(place).point);
    if (!middle) return;
    add(disc({}, 17, winner ? pen_for((*setting_)[*winner].colour) : faded_ink), *middle, magnify);
    for (const int hand : {-1, 1}) {
      add({Outline::line, {{-10 * hand, -10}, {10 * hand, 10}}, {}, parchment, 3}, *middle,
          magnify);
      add({Outline::line, {{2 * hand, 10}, {10 * hand, 2}}, {}, parchment, 2}, *middle, magnify);
    }
  }

  /// Its second point is the room that it needs.
  static Shape text_of(std::string words, double size, bool bold) {
    Shape text = lettering({}, std::move(words), static_cast<int>(std::lround(size)), sepia);
    text.bold = bold;
    text.stroke = parchment;
    text.width = text.size / 4;
    text.points.push_back(Spot{width_of(text), 1.15 * size}.rounded());
    return text;
  }

  static Spot room_for(const Shape& text) {
    return spot_of(text.points.at(1)) + Spot{0.4 * text.size, 0};
  }

  bool write_beside(Box beside, const Shape& text) {
    const auto middle = placer_.label(beside, room_for(text));
    if (middle) add(text, *middle);
    return middle.has_value();
  }

  bool write_at(Spot middle, const Shape& text) {
    const bool is_free = placer_.claim({middle, room_for(text)});
    if (is_free) add(text, middle);
    return is_free;
  }

  void draw_name(Place place) {
    const std::string& name = (*setting_)[place].name;
    const auto stand = stands_.find(place);
    const bool is_occupied = stand != stands_.end();
    if (const auto size = placer_.number_size(); size && site(place).is_numbered) {
      Shape number = text_of(name, *size, is_occupied);
      number.fill = faded_ink;
      number.points[1].y = number.size;
      if (write_at(spot_of(site(place).point) + spot_of(Atlas::to_number), number)) return;
    }
    const bool is_wanted = is_occupied || setting_->matters(place);
    if (!is_wanted && (site(place).is_numbered || placer_.is_far())) return;
    const Shape text = text_of(name, placer_.name_size(), setting_->matters(place));
    const bool is_on_it = is_occupied && site(place).is_cell;
    if (!is_on_it && !placer_.is_far() && write_beside(site(place).box(), text)) return;
    if (is_occupied && write_beside(stand->second.box, text)) return;
    if (is_wanted) write_on_a_thread(place, text);
  }

  /// From afar a place's own sign cannot be seen, and in a crowd there is no room beside it.
  void write_on_a_thread(Place named, const Shape& text) {
    const Spot place = spot_of(site(named).point);
    const Spot size = room_for(text);
    for (const double ems : {1.5, 4.5, 8.0}) {
      const auto middle = placer_.label({place, Spot{ems, ems} * text.size}, size);
      if (!middle) continue;
      const Spot end{std::clamp(place.x, middle->x - size.x / 2, middle->x + size.x / 2),
                     std::clamp(place.y, middle->y - size.y / 2, middle->y + size.y / 2)};
      threads_.emplace_back(named, end);
      placer_.keep_clear({place, Spot{0.5, 0.5} * text.size});
      return add(text, *middle);
    }
  }

  /// They go under everything but the ground.
  void draw_threads(std::ptrdiff_t ground) {
    const auto first = std::ssize(sketch_.shapes);
    for (const auto& [place, end] : threads_) {
      const Spot way = end - spot_of(site(place).point);
      const Spot start =
          spot_of(site(place).point) + way * (site(place).radius / (way.length() + 1));
      add({Outline::line,
           {start.rounded(), end.rounded()},
           {},
           sepia,
           static_cast<int>(2 / scale_)});
      if (placer_.is_far()) add(disc(site(place).point, static_cast<int>(3 / scale_), sepia));
    }
    std::rotate(sketch_.shapes.begin() + ground, sketch_.shapes.begin() + first,
                sketch_.shapes.end());
  }

  void draw_arrival(const Scene::March& march, Spot head) {
    if (!march.arrives || !window_.holds({head})) return;
    Shape tag = text_of(fmt::format("turn {}", *march.arrives), 0.85 * placer_.name_size(), true);
    tag.stroke = 0xFFE9A3;
    tag.width *= 2;
    write_beside({head, Spot{40, 40} * placer_.arrow_weight()}, tag);
  }

  void draw_legend(const Shape& legend) {
    Shape text =
        text_of(legend.text, std::max<double>(legend.size, 0.85 * placer_.name_size()), false);
    text.italic = true;
    text.fill = legend.fill;
    text.stroke = legend.stroke;
    const Spot best = spot_of(legend.points.at(0));
    if (!write_at(best, text)) write_beside({best}, text);
  }

  const Setting* setting_;
  const Atlas* atlas_;
  const Scene* scene_;
  Box window_;
  double scale_;
  Placer placer_{window_, scale_* shown_at};
  Sketch sketch_{(window_.size * scale_).rounded(), atlas_->ground.ground};
  /// Those in the window.
  std::vector<Place> places_;
  std::map<Place, Stand> stands_;
  /// From a place to what is of it.
  std::vector<std::pair<Place, Spot>> threads_;
};

}  // namespace

Sketch panel_of(const Setting& setting, const Atlas& atlas, const Scene& scene, Box window,
                double scale, const std::vector<Box>& closer) {
  return Panel(setting, atlas, scene, window, scale).draw(closer);
}

}  // namespace sealed::campaign
