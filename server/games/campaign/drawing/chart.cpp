#include <map>

#include "base/json_writer.hpp"
#include "games/campaign/drawing/atlas.hpp"

namespace sealed::campaign {
namespace {

struct ChartSide {
  std::string id;
  std::string name;
  Colour colour = 0;
  Colour ink = 0;
  Colour pen = 0;
  std::vector<std::string> depots{};
  std::optional<std::string> capital{};
  std::map<std::string_view, std::vector<Shape>> symbols{};
};
BOOST_DESCRIBE_STRUCT(ChartSide, (), (id, name, colour, ink, pen, depots, capital, symbols))

struct ChartPlace {
  std::string id;
  std::string name;
  Point point;
  std::optional<std::string> owner;
  int points = 0;
  int works = 0;
  bool hides = false;
  std::string ground;
  /// It counts towards winning, so its name is the last to be left off a crowded map.
  bool matters = false;
  int radius = 0;
  bool cell = false;
  bool numbered = false;
  std::optional<int> forage{};
  std::optional<int> fort{};
  std::optional<int> income{};
};
BOOST_DESCRIBE_STRUCT(ChartPlace, (),
                      (id, name, point, owner, points, works, hides, ground, matters, radius, cell,
                       numbered, forage, fort, income))

struct ChartRoute {
  std::array<std::string, 2> between;
  int cost = 1;
  RouteKind kind = RouteKind::road;
  std::optional<std::string> only;
  std::optional<Point> bridge{};
};
BOOST_DESCRIBE_STRUCT(ChartRoute, (), (between, cost, kind, only, bridge))

struct ChartBox {
  Point middle;
  Point size;
};
BOOST_DESCRIBE_STRUCT(ChartBox, (), (middle, size))

struct Chart {
  int turns = 0;
  Fog fog = Fog::double_blind;
  std::optional<int> marches;
  std::optional<Grid> grid;
  Sketch ground;
  std::vector<Stamp> cells;
  std::vector<Stamp> signs;
  std::vector<Shape> legends;
  std::vector<Place> by_rank;
  std::vector<ChartBox> kept_clear{};
  Point to_number = Atlas::to_number;
  Point counter_size = Atlas::counter_size;
  std::vector<ChartSide> sides{};
  std::vector<ChartPlace> places{};
  std::vector<ChartRoute> routes{};
  /// The routes that a grid makes, as three numbers each: two positions in `places`, and a cost.
  std::vector<int> steps{};
  int attrition = 0;
  bool attrition_is_a_share = false;
  std::optional<int> forced_march{};
  std::optional<int> replacements{};
};
BOOST_DESCRIBE_STRUCT(Chart, (),
                      (turns, fog, marches, grid, ground, cells, signs, legends, by_rank,
                       kept_clear, to_number, counter_size, sides, places, routes, steps, attrition,
                       attrition_is_a_share, forced_march, replacements))

/// What has gone from a list, by position, and what is new at its end.
template <class Item>
struct ListChanges {
  std::vector<int> gone{};
  std::vector<Item> added{};
  BOOST_DESCRIBE_CLASS(ListChanges, (), (gone, added), (), ())
};

struct ChartChanges {
  int turns = 0;
  std::map<std::string, std::vector<std::string>> depots{};
  std::vector<ChartPlace> places{};
  ListChanges<ChartRoute> routes{};
  /// The steps that are gone, by their position among the threes.
  std::vector<int> steps{};
  ListChanges<Shape> ground{};
  /// Each sign stands at one point, and they are counted through the stamps.
  ListChanges<Stamp> signs{};
};
BOOST_DESCRIBE_STRUCT(ChartChanges, (), (turns, depots, places, routes, steps, ground, signs))

}  // namespace
}  // namespace sealed::campaign

SEALED_IF_ANY(campaign::ChartPlace::forage)
SEALED_IF_ANY(campaign::ChartPlace::fort)
SEALED_IF_ANY(campaign::ChartPlace::income)
SEALED_IF_ANY(campaign::ChartRoute::bridge)
SEALED_IF_ANY(campaign::Chart::attrition_is_a_share)
SEALED_IF_ANY(campaign::Chart::forced_march)
SEALED_IF_ANY(campaign::Chart::replacements)

namespace sealed::campaign {
namespace {

Chart chart_from(const Setting& setting, const Atlas& atlas) {
  const auto id_of = [&](const auto& maybe) {
    return maybe ? std::optional(setting[*maybe].id) : std::nullopt;
  };
  Chart chart{setting.turns,    setting.rules.fog, setting.rules.marches,
              setting.map.grid, atlas.ground,      atlas.cells,
              atlas.signs,      atlas.legends,     atlas.by_rank};
  for (const Box& box : atlas.kept_clear)
    chart.kept_clear.push_back({box.middle.rounded(), box.size.rounded()});
  const auto if_any = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
  chart.attrition = setting.rules.attrition;
  chart.attrition_is_a_share = setting.rules.attrition_is_a_share;
  chart.forced_march = if_any(setting.rules.forced_march);
  chart.replacements = setting.rules.replacements;
  for (const SideFacts& facts : setting.sides) {
    ChartSide& side = chart.sides.emplace_back(
        ChartSide{facts.id, facts.name, facts.colour, ink_on(facts.colour), pen_for(facts.colour)});
    for (const Place depot : facts.depots) side.depots.push_back(setting[depot].id);
    side.capital = id_of(facts.capital);
    for (const Kind kind : all_kinds) side.symbols[name_of(kind)] = symbol_of(kind, side.ink);
  }
  for (const Place place : setting.places.numbers()) {
    const PlaceInfo& info = setting[place];
    const Site& site = atlas.sites[place];
    chart.places.push_back({info.id, info.name, site.point, id_of(info.owner), info.points,
                            info.works, info.hides, info.ground, setting.matters(place),
                            site.radius, site.is_cell, site.is_numbered, if_any(info.forage),
                            if_any(info.fort), if_any(info.income)});
  }
  for (const Route number : setting.routes.numbers()) {
    const RouteInfo& route = setting[number];
    if (route.is_closed) continue;
    if (route.is_step) {
      chart.steps.insert(chart.steps.end(), {static_cast<int>(route.between[0]),
                                             static_cast<int>(route.between[1]), route.cost});
      continue;
    }
    chart.routes.push_back({{setting[route.between[0]].id, setting[route.between[1]].id},
                            route.cost,
                            route.kind.value_or(RouteKind::road),
                            id_of(route.only),
                            route.bridge ? std::optional(atlas.bridges.at(number)) : std::nullopt});
  }
  return chart;
}

template <class Item>
ListChanges<Item> changes_between(const std::vector<Item>& before, const std::vector<Item>& after) {
  std::multimap<std::string, int> unmatched;
  for (int number = 0; const Item& item : before) unmatched.emplace(to_json(item), number++);
  ListChanges<Item> changes;
  for (const Item& item : after) {
    const auto found = unmatched.find(to_json(item));
    if (found == unmatched.end()) changes.added.push_back(item);
    if (found != unmatched.end()) unmatched.erase(found);
  }
  for (const auto& [item, number] : unmatched) changes.gone.push_back(number);
  std::ranges::sort(changes.gone);
  return changes;
}

std::vector<Stamp> one_at_a_time(const std::vector<Stamp>& stamps) {
  std::vector<Stamp> signs;
  for (const Stamp& stamp : stamps) {
    for (const Point point : stamp.at) signs.push_back({stamp.shapes, {point}, stamp.fine});
  }
  return signs;
}

}  // namespace

RawJson chart_of(const Setting& setting, const Atlas& atlas) {
  return {to_json(chart_from(setting, atlas))};
}

RawJson changes_to_chart(const Setting& first, const Atlas& first_atlas, const Setting& setting,
                         const Atlas& atlas) {
  const Chart before = chart_from(first, first_atlas);
  const Chart after = chart_from(setting, atlas);
  ChartChanges changes{
      .turns = after.turns,
      .places = changes_between(before.places, after.places).added,
      .routes = changes_between(before.routes, after.routes),
      .ground = changes_between(before.ground.shapes, after.ground.shapes),
      .signs = changes_between(one_at_a_time(before.signs), one_at_a_time(after.signs))};
  for (const ChartSide& side : after.sides) changes.depots[side.id] = side.depots;
  for (int step = 0; const Route route : first.routes.numbers()) {
    if (!first[route].is_step) continue;
    if (setting[route].is_closed || !setting[route].is_step) changes.steps.push_back(step);
    ++step;
  }
  return {to_json(changes)};
}

}  // namespace sealed::campaign
