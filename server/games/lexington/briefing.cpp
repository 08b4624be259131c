#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "engine/drawing/sketching.hpp"
#include "engine/orders/order_text.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

std::string figure_in_words(const View& view, ManId man, const Figure& figure) {
  const Scenario& scenario = view.scenario();
  static constexpr IndexedArray<Wound, const char*, 4> wounds{
      {"", ", wounded", ", badly wounded", ", dead"}};
  static constexpr IndexedArray<Gait, const char*, 3> gaits{
      {", running", ", walking", ", crawling"}};
  return fmt::format(
             "{}{}{}, {}{}",
             scenario.info(man).is_leader() ? capitalised(scenario.info(man).rank) + ' ' : "",
             scenario.info(man).surname(), view.strong_men.contains(man) ? " (Strong Man)" : "",
             scenario.ground.name(figure.at), wounds[view.common.wounds[man]]) +
         (figure.fleeing               ? ", fleeing"
          : figure.heading             ? gaits[figure.gait]
          : figure.gait == Gait::crawl ? ", lying down"
                                       : "");
}

std::vector<BriefingSection> sections_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const Common& common = view.common;
  const Side enemy = enemy_of(view.side());
  BriefingSection mission{
      "The mission",
      {scenario.missions[common.mission].help,
       fmt::format("You have {} of {} men, and the enemy {} of {}. Points are in centimetres east "
                   "and south of the north-west corner.",
                   common.living(view.side()).size(), scenario.men_of(view.side()).size(),
                   common.living(enemy).size(), scenario.men_of(enemy).size())}};
  std::vector<BriefingSection> groups;
  const Men hearing = view.in_earshot();
  for (const Group& group : scenario.groups) {
    const Men members = scenario.men_called(group.id) & common.living(view.side());
    if (members.empty() || scenario.info(members.front()).group != group.id) continue;
    BriefingSection& section = groups.emplace_back(BriefingSection{group.name});
    const Box& zone = common.zone(members.front());
    if (common.turn == 0)
      section.lines.push_back(fmt::format("They set up between {} and {}.", write_point(zone.least),
                                          write_point(zone.most)));
    for (const ManId id : members) {
      const Instruction& told = view.own[id]->instruction;
      section.lines.push_back(fmt::format("{}{}{}{}.",
                                          figure_in_words(view, id, view.own[id]->figure),
                                          told.goal ? ", bound for " + write_point(*told.goal) : "",
                                          told.holds_fire ? ", holding his fire" : "",
                                          hearing.contains(id) ? "" : ", out of earshot"));
    }
  }
  BriefingSection enemies{"What you know of the enemy"};
  for (const ManId id : common.living(enemy)) {
    if (const auto& seen = view.others[id])
      enemies.lines.push_back(
          fmt::format("{}{}.", seen->in_sight ? "" : fmt::format("On move {}: ", seen->turn),
                      figure_in_words(view, id, seen->figure)));
  }
  if (enemies.lines.empty()) enemies.lines.emplace_back("Nobody has been seen.");
  groups.insert(groups.begin(), {mission, enemies});
  return groups;
}

constexpr int border = 44;

Point on_paper(Point point) { return {border + point.x * 7 / 10, border + point.y * 7 / 10}; }

std::vector<Point> on_paper(std::vector<Point> points) {
  for (Point& point : points) point = on_paper(point);
  return points;
}

Sketch sketch_of_ground(const Ground& table) {
  Sketch sketch{on_paper(table.size) + Point{10, 10}, parchment};
  const auto stroke = [&](const std::vector<Point>& points, Colour colour, int width) {
    sketch.shapes.push_back(
        {.outline = Outline::line, .points = on_paper(points), .stroke = colour, .width = width});
  };
  sketch.shapes.push_back(box(on_paper(table.edges().centre()),
                              on_paper(table.size) - Point{border, border}, 0xD5DAA8));
  for (int across = 0; across < table.size.x; across += 200) {
    stroke({{across, 0}, {across, table.size.y}}, 0xBCC28C, 1);
    sketch.shapes.push_back(lettering({on_paper(Point{across, 0}).x, border / 2},
                                      std::to_string(across / 10), 22, sepia));
    if (across >= table.size.y) continue;
    stroke({{0, across}, {table.size.x, across}}, 0xBCC28C, 1);
    sketch.shapes.push_back(lettering({border / 2, on_paper(Point{0, across}).y},
                                      std::to_string(across / 10), 22, sepia));
  }
  stroke(table.stream, 0x8FB4C8, 14);
  stroke(table.road, 0xE6D3A0, 26);
  for (const Polygon& wood : table.woods)
    sketch.shapes.push_back(
        {.points = on_paper(wood.corners), .fill = 0x93AA74, .stroke = 0x55653F});
  for (const Polygon& building : table.buildings)
    sketch.shapes.push_back(
        {.points = on_paper(building.corners), .fill = 0xA9694C, .stroke = sepia});
  for (const Segment& wall : table.walls) stroke(wall.stored(), 0x6F6A60, 6);
  for (const Landmark& landmark : table.landmarks)
    sketch.shapes.push_back(
        lettering(on_paper(landmark.at) - Point{0, 16}, landmark.name, 20, sepia));
  return sketch;
}

constexpr int name_size = 24;
constexpr int dot_radius = 8;

/// Room that a name or a man takes on the paper.
struct Patch {
  Point centre;
  Point half;

  bool overlaps(const Patch& other) const {
    return std::abs(centre.x - other.centre.x) < half.x + other.half.x &&
           std::abs(centre.y - other.centre.y) < half.y + other.half.y;
  }
};

Patch patch_for(Point centre, const std::string& name, int size) {
  return {centre, {static_cast<int>(name.size()) * size * 31 / 100, size / 2}};
}

/// Beside the man, above him or below, if any of those is clear.
std::optional<Patch> room_for(const std::string& name, Point man, const std::vector<Patch>& taken,
                              Point paper) {
  const Point half = patch_for(man, name, name_size).half;
  for (const int gap : {dot_radius + 3, 4 * dot_radius}) {
    for (const Point step :
         {Point{half.x + gap, 0}, {-half.x - gap, 0}, {0, -half.y - gap}, {0, half.y + gap}}) {
      const Patch patch{man + step, half};
      const bool is_on_the_paper = patch.centre.x > half.x && patch.centre.x + half.x < paper.x;
      if (is_on_the_paper && std::ranges::none_of(taken, std::bind_front(&Patch::overlaps, &patch)))
        return patch;
    }
  }
  return std::nullopt;
}

Sketch sketch_of(const View& view) {
  const Scenario& scenario = view.scenario();
  constexpr IndexedArray<Troops, Colour, 3> coats{{0xB3311E, 0x1F5B3A, 0x2A4F8F}};
  Sketch sketch = sketch_of_ground(scenario.ground);
  std::vector<Patch> taken;
  for (const Shape& shape : sketch.shapes) {
    if (shape.outline == Outline::text)
      taken.push_back(patch_for(shape.points[0], shape.text, shape.size));
  }
  std::vector<std::pair<ManId, Point>> men;
  for (const ManId id : view.common.living(crown) | view.common.living(rebel)) {
    if (!view.own[id] && !view.others[id]) continue;
    const bool ghost = view.others[id] && !view.others[id]->in_sight;
    const Point centre = on_paper(view.own[id] ? view.at(id) : view.others[id]->figure.at);
    const Colour coat = coats[scenario.info(id).troops];
    sketch.shapes.push_back(disc(centre, dot_radius, ghost ? parchment : coat,
                                 scenario.info(id).is_leader() ? 0xFFD65C : coat));
    taken.push_back({centre, {dot_radius, dot_radius}});
    men.emplace(scenario.info(id).is_leader() ? men.begin() : men.end(), id, centre);
  }
  for (const auto& [id, centre] : men) {
    const std::string name = scenario.info(id).surname();
    const auto patch = room_for(name, centre, taken, sketch.size);
    if (!patch) continue;
    taken.push_back(*patch);
    sketch.shapes.push_back(
        lettering(patch->centre, name, name_size, coats[scenario.info(id).troops]));
  }
  return sketch;
}

}  // namespace

Sketch map_of(const View& view) { return sketch_of(view); }

Briefing briefing_of(const View& view) {
  return {sections_of(view),
          {},
          sketch_of(view),
          "Redcoats are red, Rangers green and rebels blue, and are named where there is room. A "
          "gold ring is a leader, and a hollow dot is where a man was last seen. The edges give "
          "centimetres, across and then down."};
}

}  // namespace sealed::lexington
