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

RawJson chart_of(const Setting& setting, const Atlas& atlas) {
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
  return {to_json(chart)};
}

}  // namespace sealed::campaign
