#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

using Ends = std::array<Place, 2>;

Ends in_order(Ends ends) { return {std::min(ends[0], ends[1]), std::max(ends[0], ends[1])}; }

bool are_neighbours(const Setting& setting, Ends ends) {
  const auto& one = setting[ends[0]].cell;
  const auto& other = setting[ends[1]].cell;
  return one && other && includes(setting.map.cells.value().neighbours(*one), *other);
}

/// It costs as much as the worse of its two cells, and is for ships if either is water.
RouteInfo step_between(const Setting& setting, Ends ends) {
  const Terrain one = setting[ends[0]].terrain.value();
  const Terrain other = setting[ends[1]].terrain.value();
  const bool is_wet = one == Terrain::water || other == Terrain::water;
  return {.between = ends,
          .cost = std::max(setting.map.costs[one], setting.map.costs[other]),
          .for_ = usual_troops_on(is_wet ? RouteKind::water : RouteKind::road),
          .is_step = true};
}

std::optional<Ends> read_ends(Entry& entry, References& references) {
  if (entry.texts("between", most_places, Need::required).empty()) return std::nullopt;
  const std::vector<std::string> ends = entry.as_written("between");
  std::vector<Place> places;
  for (const std::string& end : ends | std::views::take(2)) {
    if (const auto found = references.place(entry, "between", end, "goes to"))
      places.push_back(*found);
  }
  const bool is_loop = places.size() == 2 && places[0] == places[1];
  if (ends.size() != 2 || is_loop)
    entry.problem("between", "must be between two different places.");
  return places.size() != 2 || is_loop ? std::nullopt : std::optional(Ends{places[0], places[1]});
}

/// Between neighbouring cells, one that has no kind is their step in all that it does not say.
RouteInfo read_terms(Entry& entry, std::optional<Ends> ends, References& references,
                     const Setting& setting) {
  const auto cost = entry.number("cost", {1, most_cost});
  const auto only = references.side(entry, "only", "is only for");
  const auto kind = entry.choice<RouteKind>("kind");
  const RouteInfo usual = !kind && ends && are_neighbours(setting, *ends)
                              ? step_between(setting, *ends)
                              : RouteInfo{.for_ = usual_troops_on(kind)};
  RouteInfo route{ends.value_or(Ends{}), cost.value_or(usual.cost), only, kind};
  const std::vector<std::string> kinds = entry.texts("for", all_kinds.size());
  if (kinds.empty()) route.for_ = usual.for_;
  for (const std::string& typed : kinds) {
    if (const auto troops = entry.choice_in<Kind>("for", typed)) route.for_.add(*troops);
  }
  return route;
}

void add_route(const RouteInfo& info, Setting& setting) {
  const Route route = setting.routes.add(info);
  for (const Place end : info.between) setting.exits[end].push_back({route, info.beyond(end)});
}

/// Or else a retreat could go back along a road by walking beside it. A river that ships can use
/// leaves the step for those on foot.
bool is_replaced(const RouteInfo& step, const Setting& setting) {
  return std::ranges::any_of(setting.exits[step.between[0]], [&](const Exit& exit) {
    const RouteInfo& listed = setting[exit.route];
    return exit.to == step.between[1] && (!listed.kind || !(listed.for_ & step.for_).empty());
  });
}

std::vector<RouteInfo> steps_left(const std::set<Ends>& closed, const Setting& setting) {
  const CellGrid& grid = setting.map.cells.value();
  std::vector<RouteInfo> steps;
  for (const Cell cell : grid.all_cells()) {
    const auto from = grid.place_at(cell);
    for (const Cell next : grid.neighbours(cell)) {
      const auto to = grid.place_at(next);
      if (!from || !to || *to < *from || closed.contains({*from, *to})) continue;
      const RouteInfo step = step_between(setting, {*from, *to});
      if (!is_replaced(step, setting)) steps.push_back(step);
    }
  }
  return steps;
}

void add_steps(const Entry& file, const std::set<Ends>& closed, Setting& setting) {
  const std::vector<RouteInfo> steps = steps_left(closed, setting);
  const int count = count_of(setting.routes) + count_of(steps);
  if (count > most_routes)
    return file.problem("routes",
                        fmt::format("has {} routes, with the steps between its cells. The limit is "
                                    "{}.",
                                    count, most_routes));
  for (const RouteInfo& step : steps) add_route(step, setting);
  std::ranges::copy_if(closed, std::back_inserter(setting.map.cells.value().barriers),
                       [&](Ends ends) { return are_neighbours(setting, ends); });
}

}  // namespace

void read_routes(Entry& file, References& references, Setting& setting) {
  const bool has_grid = setting.format >= 2 && file.find("grid");
  std::set<Ends> closed;
  for (Entry& entry : file.list("routes", "Route", {has_grid ? 0 : 1, most_routes})) {
    const auto ends = read_ends(entry, references);
    RouteInfo route = read_terms(entry, ends, references, setting);
    bool is_closed = false;
    entry.since(2, [&] {
      is_closed = entry.flag("closed");
      route.bridge = entry.flag("bridge");
    });
    entry.note_strangers();
    if (ends && is_closed) closed.insert(in_order(*ends));
    if (ends && !is_closed) add_route(route, setting);
  }
  if (setting.map.cells) add_steps(file, closed, setting);
  if (setting.routes.empty() && !file.notebook().has_problems())
    file.problem("routes", "has no route that is open. It needs at least 1.");
}

}  // namespace sealed::campaign
