#include <fmt/core.h>

#include <algorithm>

#include "engine/drawing/sketching.hpp"
#include "games/montrose/view.hpp"

namespace sealed::montrose {
namespace {

constexpr int square_side = 100;
constexpr int border = 50;

/// An army on the map. One that is only remembered has the turn when it was seen.
struct Marker {
  std::string name;
  Square square;
  std::optional<int> seen_on{};
};

std::vector<Marker> markers_of(const View& view) {
  const auto name = [&](const std::string& id) {
    return id == montrose_id ? "Montrose" : view.scenario->commander(id).name;
  };
  std::vector<Marker> markers;
  markers.reserve(most_armies + 1);
  for (const Sighting& seen : view.sightings)
    markers.push_back({name(seen.commander), seen.square,
                       seen.in_sight ? std::nullopt : std::optional(seen.turn)});
  for (const Army& army : view.armies) markers.push_back({name(army.commander), army.square});
  if (view.montrose) markers.push_back({"Montrose", view.montrose->place.square});
  return markers;
}

std::vector<BriefingSection> sections_of(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Map& map = scenario.map;
  BriefingSection campaign{"The campaign",
                           {fmt::format("Turn {} of {}.", view.standing.turn, last_turn)}};
  for (const Square town : map.objectives)
    campaign.lines.push_back(
        fmt::format("{} is {}.", map.name(town),
                    view.standing.is_taken(town) ? "taken" : "held for the Covenant"));
  BriefingSection armies{"The armies"};
  if (const auto& royal = view.montrose) {
    const CardInfo& card = scenario.card(royal->card());
    campaign.lines.push_back(fmt::format("The card is “{}”. {}", card.title, card.text));
    armies.lines.push_back(fmt::format("Montrose, {} {}: {}.{}",
                                       royal->place.route.empty() ? "at" : "in",
                                       map.name(royal->place.square), roll_call(royal->regiments),
                                       royal->maccolla_away ? " MacColla is away." : ""));
    if (!royal->place.route.empty())
      armies.lines.push_back(
          fmt::format("He must come down at {}.", map.name(royal->place.foot())));
  }
  for (const Army& army : view.armies) {
    const Commander& commander = scenario.commander(army.commander);
    armies.lines.push_back(fmt::format("{} ({}), at {}: {}.", commander.name,
                                       name_of(commander.rating), map.name(army.square),
                                       roll_call(army.regiments)));
  }
  const std::vector<Marker> markers = markers_of(view);
  for (const Marker& marker : std::span(markers).first(view.sightings.size())) {
    armies.lines.push_back(marker.seen_on ? fmt::format("{} was at {} on turn {}.", marker.name,
                                                        map.name(marker.square), *marker.seen_on)
                                          : fmt::format("{} is in sight at {}.", marker.name,
                                                        map.name(marker.square)));
  }
  return {campaign, armies};
}

std::vector<std::string> map_as_text(const View& view) {
  const Map& map = view.scenario->map;
  const std::vector<Marker> markers = markers_of(view);
  const auto text_of = [&](Square square) {
    std::string text(map.is_low(square) ? 1 : 3, map.sign(square));
    if (std::ranges::count(map.towns, square) > 0) text = map.names.at(square.id()).substr(0, 5);
    for (const Marker& marker : markers) {
      if (marker.square == square)
        text = fmt::format(fmt::runtime(marker.seen_on ? "{}?" : "[{}]"), marker.name.substr(0, 3));
    }
    return text;
  };
  std::vector<std::string> lines = text_grid(static_cast<int>(map.rows[0].size()),
                                             static_cast<int>(map.rows.size()), 6, text_of);
  lines.emplace_back("[Mon] is an army, and Mon? where one was last seen.   ^ mountains   ~ sea");
  return lines;
}

Point middle_of(Square square) {
  return {border + square.column * square_side + square_side / 2,
          border + square.row * square_side + square_side / 2};
}

Sketch land_of(const Scenario& scenario) {
  const Map& map = scenario.map;
  const Point far =
      middle_of({static_cast<int>(map.rows[0].size()), static_cast<int>(map.rows.size())});
  Sketch sketch{{far.x + 30, far.y - 30}, 0xC9D9D2};
  for (const std::vector<int>& shore : scenario.coast.shores) {
    Shape& land =
        sketch.shapes.emplace_back(Shape{.points = {}, .fill = 0xEFE3C2, .stroke = sepia});
    for (std::size_t i = 0; i + 1 < shore.size(); i += 2)
      land.points.push_back({border + shore[i], border + shore[i + 1]});
  }
  for (const Square square : map.land()) {
    const auto [x, y] = middle_of(square);
    Shape cell = box({x, y}, {square_side, square_side}, 0xCDBB92, 0xA89868);
    if (map.is_low(square)) cell.fill.reset();
    sketch.shapes.push_back(cell);
    if (map.is_mountain(square))
      sketch.shapes.push_back({.points = {{x - 34, y + 24},
                                          {x - 10, y - 22},
                                          {x + 4, y + 2},
                                          {x + 14, y - 10},
                                          {x + 34, y + 24}},
                               .fill = 0xA8946A,
                               .stroke = sepia});
    if (square.row == 1)
      sketch.shapes.push_back(lettering({x, border / 2}, square.name().substr(0, 1), 28, sepia));
    if (square.column == 0)
      sketch.shapes.push_back(
          lettering({border / 2, y}, std::to_string(square.row + 1), 28, sepia));
  }
  return sketch;
}

Sketch sketch_of(const View& view) {
  constexpr Colour red = 0xA5301F;
  constexpr Colour blue = 0x2A4F8F;
  const Map& map = view.scenario->map;
  Sketch sketch = land_of(*view.scenario);
  for (const Square town : map.towns) {
    const auto [x, y] = middle_of(town);
    const bool counts = std::ranges::count(map.objectives, town) > 0;
    sketch.shapes.push_back(
        disc({x, y + 4}, counts ? 15 : 9, view.standing.is_taken(town) ? red : blue));
    sketch.shapes.push_back(lettering({x, y + 35}, map.names.at(town.id()), 24, sepia));
  }
  if (view.montrose && !view.montrose->place.route.empty()) {
    Shape& way = sketch.shapes.emplace_back(
        Shape{.outline = Outline::line, .points = {}, .stroke = red, .width = 5, .dashed = true});
    for (const Square square : view.montrose->place.route) way.points.push_back(middle_of(square));
    way.points.push_back(middle_of(view.montrose->place.square));
  }
  for (const Marker& marker : markers_of(view)) {
    const auto [x, y] = middle_of(marker.square);
    const Colour colour = marker.name == "Montrose" ? red : blue;
    const std::string label = marker.seen_on ? fmt::format("{}?", marker.name) : marker.name;
    sketch.shapes.push_back(box({x, y - 16}, {static_cast<int>(label.size()) * 14 + 14, 40},
                                marker.seen_on ? parchment : colour, colour));
    sketch.shapes.push_back(lettering({x, y - 16}, label, 21, marker.seen_on ? colour : 0xFFFFFF));
  }
  return sketch;
}

}  // namespace

Sketch map_of(const View& view) {
  return view.battle ? pike::map_of(*view.battle) : sketch_of(view);
}

Briefing briefing_of(const View& view) {
  if (view.battle) return pike::briefing_of(*view.battle);
  return {sections_of(view), map_as_text(view), sketch_of(view),
          "Montrose is red and the Covenanters are blue. A name with “?” is where that army was "
          "last seen. Dots are towns, and peaks are mountains."};
}

}  // namespace sealed::montrose
