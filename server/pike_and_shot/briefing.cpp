#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/drawing/sketching.hpp"
#include "pike_and_shot/survey.hpp"
#include "pike_and_shot/view.hpp"

// The battle for a mail: the armies in words, and the table as text and as a picture.

namespace sealed::pike {
namespace {

/// "Ho1".
std::string short_label(const Unit& unit) {
  return fmt::format("{}{}", unit.label().substr(0, 2), unit.number);
}

std::string unit_in_words(const View& view, const Unit& unit) {
  const Profile& profile = unit.profile;
  std::string words =
      fmt::format("{} ({}, {}), strength {} of {}, move {}", unit.label(), view.terms.of(unit).name,
                  name_of(profile.quality), unit.strength, profile.strength, profile.move);
  if (profile.range > 0) words += fmt::format(", range {}", profile.range);
  if (unit.square)
    words += fmt::format(", at {} facing {}", unit.at().name(), name_of(unit.facing));
  if (unit.in_reserve()) words += ", in reserve";
  if (unit.hidden) words += ", hidden in a wood";
  if (unit.last_seen && !unit.square) words += " and last seen at " + unit.last_seen->name();
  if (view.battlefield.has_commander(unit)) words += ", with the commander";
  if (unit.stands) words += ", standing fast";
  return words + ".";
}

BriefingSection army_section(const View& view, Side side) {
  const Battlefield& battlefield = view.battlefield;
  BriefingSection section{side == view.side() ? "Your army" : "The enemy"};
  section.lines.push_back(
      fmt::format("{}, {}. It has lost {}, and is exhausted at {}.", view.terms.hosts[side].army,
                  side == battlefield.attacker ? "attacking" : "defending",
                  battlefield.losses(side), battlefield.exhaustion_point(side)));
  for (const Unit& unit : battlefield.units) {
    if (unit.side == side && unit.strength > 0) section.lines.push_back(unit_in_words(view, unit));
  }
  return section;
}

std::vector<std::string> table_as_text(const View& view) {
  const Survey survey(view.battlefield);
  const Ground& ground = view.battlefield.ground;
  std::vector<std::string> rows = text_grid(table_width, table_depth, 5, [&](Square square) {
    const Unit* unit = survey.at(square);
    const char sign = ground.earthworks[square] ? '=' : sign_of(ground.terrain[square]);
    if (unit == nullptr) return std::string(sign == '.' ? 1 : 3, sign);
    const std::string label = short_label(*unit);
    return fmt::format("{}{:<4}", sign == '.' ? ' ' : sign,
                       unit->side == view.side() ? label : fold(label));
  });
  rows.emplace_back("Ho1 is your Horse 1, and ho1 is the enemy's. North is up.");
  rows.emplace_back("^ hill   * wood   # enclosure   = earthworks");
  return rows;
}

constexpr int cell = 100;
constexpr int margin = 44;

Point centre_of(Square square) {
  return {margin + square.column * cell + cell / 2, margin + square.row * cell + cell / 2};
}

void sketch_ground(Sketch& sketch, const Battlefield& battlefield) {
  constexpr IndexedArray<Terrain, Colour, 4> washes{{0xDDE0B4, 0xD2BC86, 0x87A06A, 0xE6D58C}};
  constexpr IndexedArray<Terrain, const char*, 4> names{{"", "hill", "wood", "enclosure"}};
  for (const Square square : squares_up_to(Side::first, table_depth)) {
    const Point centre = centre_of(square);
    const Terrain terrain = battlefield.ground.terrain[square];
    sketch.shapes.push_back(box(centre, {cell, cell}, washes[terrain], 0xB3B584));
    if (terrain != Terrain::open)
      sketch.shapes.push_back(lettering({centre.x, centre.y + 38}, names[terrain], 17, sepia));
    if (square.row == 0)
      sketch.shapes.push_back(
          lettering({centre.x, margin / 2}, square.name().substr(0, 1), 28, sepia));
    if (square.column == 0)
      sketch.shapes.push_back(
          lettering({margin / 2, centre.y}, std::to_string(square.row + 1), 28, sepia));
  }
  for (const Square square : battlefield.ground.stored().earthworks) {
    const Point centre = centre_of(square);
    const int edge =
        centre.y + next_to({0, 0}, forward(battlefield.defender())).row * (cell / 2 - 4);
    sketch.shapes.push_back({.outline = Outline::line,
                             .points = {{centre.x - 44, edge}, {centre.x + 44, edge}},
                             .stroke = 0x6B4A22,
                             .width = 11});
  }
}

void sketch_unit(Sketch& sketch, const View& view, const Unit& unit) {
  const Colour colour = view.terms.hosts[unit.side].side == "royalist" ? 0xA5301F : 0x2A4F8F;
  const Point centre = centre_of(unit.at());
  const Square ahead = next_to({0, 0}, unit.facing);
  const auto corner = [&](int forwards, int aside) {
    return Point{centre.x + ahead.column * forwards + ahead.row * aside,
                 centre.y + ahead.row * forwards + ahead.column * aside};
  };
  sketch.shapes.push_back({.points = {corner(30, -38), corner(46, 0), corner(30, 38),
                                      corner(-34, 38), corner(-34, -38)},
                           .fill = colour,
                           .stroke = view.battlefield.has_commander(unit) ? 0xFFD65C : sepia,
                           .width = view.battlefield.has_commander(unit) ? 6 : 2,
                           .dashed = unit.hidden});
  sketch.shapes.push_back(lettering({centre.x, centre.y - 13}, short_label(unit), 27, 0xFFFFFF));
  sketch.shapes.push_back(lettering({centre.x, centre.y + 17},
                                    fmt::format("{}/{}", unit.strength, unit.profile.strength), 23,
                                    0xFFFFFF));
}

}  // namespace

Sketch map_of(const View& view) {
  Sketch sketch{{margin + table_width * cell + 8, margin + table_depth * cell + 8}, parchment};
  sketch_ground(sketch, view.battlefield);
  for (const Unit& unit : view.battlefield.units) {
    if (unit.square) sketch_unit(sketch, view, unit);
  }
  return sketch;
}

Briefing briefing_of(const View& view) {
  return {{army_section(view, view.side()), army_section(view, enemy_of(view.side()))},
          table_as_text(view),
          map_of(view),
          "Royalists are red. Fo is foot, Ho horse, Dr dragoons, Sh shot, Gu a gun and Hi "
          "highlanders, with their strength below. Each points the way it faces, a gold edge is "
          "the commander, and a brown bar is an earthwork."};
}

}  // namespace sealed::pike
