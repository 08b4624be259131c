#include "games/campaign/drawing/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/drawing/sketching.hpp"
#include "games/campaign/drawing/panel.hpp"
#include "games/campaign/forecast.hpp"

namespace sealed::campaign {
namespace {

/// In pixels.
constexpr double longest_edge = 1400;
constexpr int heading_height = 56;
/// In the atlas's units. Up to this, the whole map can be read in one picture.
constexpr double most_in_one_picture = 2400;
constexpr Spot least_window{2000, 1000};
constexpr Spot most_window{2000, 1700};
constexpr double window_margin = 2 * Atlas::spacing;
constexpr std::size_t most_windows = 4;

bool sees_all(const View& seen) { return seen.armies.size() > 1; }

std::vector<Shape> pile_of(int count, Colour colour, bool remembered) {
  std::vector<Shape> pile;
  for (int below = std::min(count, 3) - 1; below >= 0; --below) {
    pile.push_back(box({4 * below, -4 * below}, Atlas::counter_size,
                       remembered ? parchment : colour, remembered ? pen_for(colour) : sepia));
    pile.back().dashed = remembered;
  }
  return pile;
}

std::vector<Shape> face_down(const Sighting& sighting, Colour colour) {
  const Colour ink = sighting.in_sight ? ink_on(colour) : sepia;
  std::vector<Shape> pile =
      pile_of(sighting.in_sight ? sighting.count : 1, colour, !sighting.in_sight);
  const std::string note = !sighting.in_sight ? fmt::format("turn {}", sighting.turn)
                           : sighting.scouted ? fmt::format("~{}", sighting.scouted->strength)
                                              : "";
  pile.push_back(
      lettering({0, note.empty() ? 0 : -9}, fmt::format("×{}", sighting.count), 24, ink));
  if (note.empty()) return pile;
  pile.push_back(lettering({0, 14}, note, 15, ink));
  pile.back().points.push_back(Atlas::counter_size);
  return pile;
}

std::vector<Shape> face_up(const OwnArmy& own, const std::vector<Counter>& stack, Colour colour) {
  std::vector<Shape> pile = pile_of(count_of(stack), colour, false);
  const Counter top =
      std::ranges::max(stack, {}, [&](Counter each) { return own.force[each].strength; });
  for (const Shape& shape : symbol_of((*own.army)[top].kind, ink_on(colour))) pile.push_back(shape);
  if (const int strength = own.force.strength_of(stack); strength > 0) {
    pile.push_back(lettering({0, 14}, std::to_string(strength), 19, ink_on(colour)));
    pile.back().points.push_back(Atlas::counter_size);
  }
  return pile;
}

void add_to_scene(const View& seen, const OwnArmy& own, Scene& scene) {
  std::map<Place, std::vector<Counter>> stacks;
  for (const Counter counter : own.force.counters.numbers()) {
    const CounterState& state = own.force[counter];
    const bool is_deploying = seen.stage == Stage::deployment && (*own.army)[counter].arrives == 1;
    if (const auto place = is_deploying ? state.due_at : state.place)
      stacks[*place].push_back(counter);
  }
  for (const auto& [place, stack] : stacks)
    scene.piles[place][own.side] = face_up(own, stack, (*seen.setting)[own.side].colour);
  // With the fog lifted, a whole arrow is a march that has been made.
  for (const Column& column : own.force.columns) {
    auto [places, turns] = timetable_of(seen, own, column);
    scene.marches.push_back({own.side, std::move(places), sees_all(seen), turns.back()});
  }
}

Scene scene_of(const View& seen) {
  Scene scene{&seen.intelligence.owners, &seen.ground()};
  for (const auto& [place, side] : sieges_known_to(seen))
    scene.sieges[place] = turns_to_run(seen, place);
  for (const Sighting& each : seen.intelligence.sightings)
    scene.piles[each.place][each.side] = face_down(each, (*seen.setting)[each.side].colour);
  for (const OwnArmy& own : seen.armies) add_to_scene(seen, own, scene);
  for (const Mark& mark : seen.marks) {
    const bool is_a_move = mark.deed == Deed::marched || mark.deed == Deed::retreated;
    if (sees_all(seen) && is_a_move && mark.side && mark.places.size() > 1)
      scene.marches.push_back({*mark.side, mark.places});
    if (mark.deed == Deed::won || mark.deed == Deed::undecided)
      scene.battles[mark.places.at(0)] = mark.side;
  }
  return scene;
}

/// With the weightiest first: the viewer's stacks by strength, then the enemy by how lately seen.
std::vector<Spot> spots_to_show(const View& seen, const Atlas& atlas, const Scene& scene) {
  std::map<Place, std::pair<int, int>> weights;
  for (const auto& [place, piles] : scene.piles) weights[place] = {1, 0};
  for (const Sighting& each : seen.intelligence.sightings) weights[each.place] = {0, each.turn};
  for (const OwnArmy& own : seen.armies) {
    for (const auto& [place, stack] : own.force.stacks())
      weights[place] = {1, own.force.strength_of(stack)};
  }
  std::vector<std::pair<Place, std::pair<int, int>>> ranked(weights.begin(), weights.end());
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.second; });
  std::vector<Spot> spots;
  spots.reserve(ranked.size());
  for (const auto& [place, weight] : ranked) spots.push_back(spot_of(atlas.sites[place].point));
  return spots;
}

Box window_round(const std::vector<Spot>& spots, Spot whole) {
  const Box least = box_round(spots, window_margin);
  const Spot size{std::min(whole.x, least_window.x),
                  std::min(whole.y, std::max(least_window.y, least.size.y))};
  return {{std::clamp(least.middle.x, size.x / 2, whole.x - size.x / 2),
           std::clamp(least.middle.y, size.y / 2, whole.y - size.y / 2)},
          size};
}

/// Each begins with the first spot that no other shows, and takes in as many more as it can.
std::vector<Box> windows_on(std::vector<Spot> spots, Spot whole) {
  std::vector<Box> windows;
  while (!spots.empty() && windows.size() < most_windows) {
    std::vector<Spot> shown;
    for (const Spot spot : spots) {
      shown.push_back(spot);
      const Spot size = box_round(shown, window_margin).size;
      if (size.x > most_window.x || size.y > most_window.y) shown.pop_back();
    }
    const Box window = windows.emplace_back(window_round(shown, whole));
    std::erase_if(spots, [&](Spot spot) {
      return box_round(shown, 1).holds({spot}) || window.holds({spot, Spot{2, 2} * Atlas::spacing});
    });
  }
  return windows;
}

}  // namespace

Sketch sketch_of(const View& seen, const Atlas& atlas) {
  const Scene scene = scene_of(seen);
  const Spot whole = spot_of(atlas.ground.size);
  const double longest = std::max(whole.x, whole.y);
  const std::vector<Box> windows = longest > most_in_one_picture
                                       ? windows_on(spots_to_show(seen, atlas, scene), whole)
                                       : std::vector<Box>{};
  const auto closer = [&](Box window) {
    return panel_of(*seen.setting, atlas, scene, window, longest_edge / most_window.x);
  };
  if (windows.size() == 1 && !sees_all(seen)) return closer(windows[0]);
  Sketch sketch = panel_of(*seen.setting, atlas, scene, {whole * 0.5, whole},
                           std::min(1.0, longest_edge / longest), windows);
  for (const Box window : windows) {
    Sketch inset = closer(window);
    const auto letter = static_cast<char>('A' + sketch.insets.size());
    inset.corner = {0, sketch.size.y + heading_height};
    sketch.size = {std::max(sketch.size.x, inset.size.x), inset.corner.y + inset.size.y};
    sketch.shapes.push_back(lettering({inset.size.x / 2, inset.corner.y - heading_height / 2},
                                      fmt::format("Closer: {}", letter), 32, 0x9C1F1B));
    sketch.insets.push_back(std::move(inset));
  }
  return sketch;
}

}  // namespace sealed::campaign
