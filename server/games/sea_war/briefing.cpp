#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/drawing/sketching.hpp"
#include "games/sea_war/war.hpp"

namespace sealed::sea_war {
namespace {

std::string ship_in_words(const Action& action, const Ship& ship) {
  const RateInfo& rate = ship.rate();
  if (!ship.fights())
    return fmt::format("{} ({}): {}.", ship.name(), rate.name, name_of(ship.fate));
  return fmt::format("{} ({}), {} of {} boxes, at {} heading {}, {}{}.", ship.name(), rate.name,
                     ship.boxes, rate.boxes, ship.pose.square.name(), in_words(ship.pose.heading),
                     ship.dead_in_the_water() ? "dead in the water"
                     : ship.grappled          ? "grappled"
                     : ship.fouled            ? "fouled"
                                              : point_of_sail(ship.pose.heading, action.wind),
                     ship.fleeing ? ", fleeing" : "");
}

std::vector<BriefingSection> sections_of(const View& view) {
  const Scenario& scenario = view.scenario();
  std::vector<BriefingSection> sections;
  for (const Side side : {view.side(), enemy_of(view.side())}) {
    BriefingSection& section =
        sections.emplace_back(BriefingSection{side == view.side() ? "Your ships" : "The enemy"});
    for (const Ship& ship : view.action.ships) {
      if (ship.side == side) section.lines.push_back(ship_in_words(view.action, ship));
    }
  }
  std::vector<std::string> spots = view.campaign.spots;
  std::string& marker = spots.at(static_cast<std::size_t>(view.campaign.marker));
  marker = fmt::format("[{}]", marker);
  BriefingSection& war = sections.emplace_back(
      BriefingSection{"The war",
                      {fmt::format("After {} of {} battles: {}.", view.campaign.fought.size(),
                                   most_battles, fmt::join(spots, ", "))}});
  for (const Side side : both_sides) {
    const Ships fleet = view.campaign.fleets[side];
    war.lines.push_back(fmt::format("The {} have {} points: {}.", scenario.sides[side].name,
                                    scenario.points_of(fleet),
                                    fleet.empty() ? "nothing" : scenario.names_of(fleet)));
  }
  return sections;
}

std::vector<std::string> sea_as_text(const View& view) {
  std::vector<std::string> lines = text_grid(sea_width, sea_height, 5, [&](Square square) {
    std::string text = ".";
    for (const Ship& ship : view.action.ships) {
      if (!ship.takes_a_square() || ship.pose.square != square) continue;
      text = ship.info().id.substr(0, 3);
      if (ship.side == view.side())
        std::ranges::transform(text, text.begin(),
                               [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
    }
    return text;
  });
  lines.push_back(
      fmt::format("Your ships are in capitals. North is up, and the wind is from the {}.",
                  in_words(view.action.wind)));
  return lines;
}

constexpr int cell = 88;
constexpr int margin = 44;

Point centre_of(Square square) {
  return {margin + square.column * cell + cell / 2, margin + square.row * cell + cell / 2};
}

/// A point so far ahead and to starboard, whichever way the heading runs.
Point offset(Point centre, Heading heading, int ahead, int abeam) {
  const Square way = Pose{{0, 0}, heading}.ahead();
  const int length = way.column != 0 && way.row != 0 ? 141 : 100;
  return {centre.x + (way.column * ahead - way.row * abeam) * 100 / length,
          centre.y + (way.row * ahead + way.column * abeam) * 100 / length};
}

Sketch sketch_of(const Action& action) {
  Sketch sketch{{margin + sea_width * cell + 8, 2 * margin + sea_height * cell + 24}, parchment};
  for (int place = 0; place < sea_width * sea_height; ++place) {
    const Square square{place % sea_width, place / sea_width};
    const Point centre = centre_of(square);
    sketch.shapes.push_back(box(centre, {cell, cell}, 0xC9DDD9, 0x9DB8B4));
    if (square.row == 0)
      sketch.shapes.push_back(
          lettering({centre.x, margin / 2}, square.name().substr(0, 1), 28, sepia));
    if (square.column == 0)
      sketch.shapes.push_back(
          lettering({margin / 2, centre.y}, std::to_string(square.row + 1), 28, sepia));
  }
  const Point vane{sketch.size.x / 2 - 250, sketch.size.y - 38};
  sketch.shapes.push_back(
      {.outline = Outline::arrow,
       .points = {offset(vane, action.wind, 26, 0), offset(vane, action.wind, -16, 0)},
       .stroke = sepia,
       .width = 6});
  sketch.shapes.push_back(lettering({sketch.size.x / 2, vane.y},
                                    fmt::format("Wind from the {}", in_words(action.wind)), 28,
                                    sepia));
  for (const Ship& ship : action.ships) {
    if (!ship.takes_a_square()) continue;
    const Point centre = centre_of(ship.pose.square);
    const int half = 24 + 6 * ship.rate().points;
    const auto at = [&](int ahead, int abeam) {
      return offset(centre, ship.pose.heading, ahead, abeam);
    };
    sketch.shapes.push_back({.points = {at(half, 0), at(half / 3, half / 3), at(-half, half / 4),
                                        at(-half, -half / 4), at(half / 3, -half / 3)},
                             .fill = !ship.fights()         ? 0xFFFFFF
                                     : ship.side == british ? 0xA5301F
                                                            : 0x2A4F8F,
                             .stroke = sepia,
                             .dashed = !ship.is_free()});
    Shape name = lettering(
        {centre.x, centre.y + 31},
        fmt::format("{} {}", capitalised(ship.info().id.substr(0, 3)), ship.boxes), 22, sepia);
    name.stroke = 0xFFFFFF;
    name.width = 5;
    sketch.shapes.push_back(std::move(name));
  }
  return sketch;
}

}  // namespace

Sketch map_of(const View& view) { return sketch_of(view.action); }

Briefing briefing_of(const View& view) {
  return {
      sections_of(view), sea_as_text(view), sketch_of(view.action),
      "The British are red and the French blue. Under each ship are the first letters of her name, "
      "and her hull boxes. A white ship has been captured, and a dashed one cannot get away."};
}

}  // namespace sealed::sea_war
