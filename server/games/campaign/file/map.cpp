#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

constexpr int most_features = 200;
constexpr std::size_t most_points_in_a_feature = 200;

std::optional<RouteInfo> read_route(Entry& entry, const References& references) {
  RouteInfo route;
  const std::vector<std::string> ends = entry.texts("between", most_places, Need::required);
  std::vector<Place> places;
  for (const std::string& end : ends | std::views::take(2)) {
    if (const auto found = references.places.find(entry, "between", end, "goes to"))
      places.push_back(static_cast<Place>(*found));
  }
  const bool is_loop = places.size() == 2 && places[0] == places[1];
  if (!ends.empty() && (ends.size() != 2 || is_loop))
    entry.problem("between", "must be between two different places.");
  route.cost = entry.number("cost", {1, 1000}).value_or(1);
  route.only = references.side(entry, "only", "is only for");
  route.kind = entry.choice<RouteKind>("kind");
  const std::vector<std::string> kinds = entry.texts("for", all_kinds.size());
  if (kinds.empty()) route.for_ = usual_troops_on(route.kind);
  for (const std::string& typed : kinds) {
    if (const auto kind = entry.choice_in<Kind>("for", typed)) route.for_.add(*kind);
  }
  entry.note_strangers(format_2::of_a_route);
  if (places.size() != 2 || is_loop) return std::nullopt;
  route.between = {places[0], places[1]};
  return route;
}

/// For each place, the first of all those that routes join it to.
ByPlace<Place> islands_of(const Setting& setting) {
  ByPlace<std::optional<Place>> found(setting.places.size());
  ByPlace<Place> islands;
  for (const Place first : setting.places.numbers()) {
    for (std::vector<Place> shore{first}; !shore.empty();) {
      const Place place = shore.back();
      shore.pop_back();
      if (found[place]) continue;
      found[place] = first;
      for (const Exit& exit : setting.exits[place]) shore.push_back(exit.to);
    }
    islands.push_back(found[first].value());
  }
  return islands;
}

}  // namespace

void read_places(std::vector<Entry>& entries, References& references, Setting& setting) {
  for (Entry& entry : entries) {
    const Names::Named named = Names::read(entry);
    references.places.add(entry, named);
    const Place place = setting.places.add(
        {named.id, named.name, entry.point("point"), references.side(entry, "owner", "is owned by"),
         entry.number("points", {0, 10'000}).value_or(0), entry.number("works", {0, 3}).value_or(0),
         entry.flag("hides"), entry.paragraphs("ground", 1000), entry.choice<Terrain>("terrain")});
    setting.places_by_id.emplace(named.id, place);
    entry.note_strangers(format_2::of_a_place);
  }
  setting.exits.resize(setting.places.size());
}

void read_routes(Entry& file, const References& references, Setting& setting) {
  for (Entry& entry : file.list("routes", "Route", {1, most_routes})) {
    const auto info = read_route(entry, references);
    if (!info) continue;
    const Route route = setting.routes.add(*info);
    for (const Place end : info->between) setting.exits[end].push_back({route, info->beyond(end)});
  }
}

void read_map(Entry& file, std::optional<Point> picture, Setting& setting) {
  Entry map = file.object("map", "The map");
  map.find("picture");
  const auto width = map.number("width", {1, 100'000});
  const auto height = map.number("height", {1, 100'000});
  setting.map = {width && height ? Point{*width, *height} : picture, picture.has_value(),
                 map.choice<Grid>("grid")};
  if (width.has_value() != height.has_value())
    map.warning(width ? "height" : "width",
                "needs both a width and a height, so the one that it has is passed over.");
  for (Entry& entry : map.list("features", "Feature", {0, most_features})) {
    setting.map.features.push_back(
        {entry.choice<FeatureKind>("kind", Need::required).value_or(FeatureKind::label),
         entry.points("points", most_points_in_a_feature), entry.text("name", longest_name)});
    entry.note_strangers();
  }
  map.note_strangers();
}

void warn_of_odd_places(const std::vector<Entry>& entries, const Setting& setting) {
  const ByPlace<Place> islands = islands_of(setting);
  ByPlace<int> sizes(islands.size());
  for (const Place island : islands) ++sizes[island];
  const auto mainland = static_cast<Place>(std::ranges::max_element(sizes) - sizes.begin());
  std::map<std::pair<int, int>, Place> by_point;
  for (const Place place : setting.places.numbers()) {
    const Entry& entry = entries.at(static_cast<std::size_t>(place));
    if (islands[place] != mainland)
      entry.warning("",
                    fmt::format("cannot be reached from {} by any route.", setting[mainland].name));
    const auto point = setting[place].point;
    if (!point && setting.map.has_picture)
      entry.warning("point", "has no point, so it may not be drawn where the picture has it.");
    if (!point) continue;
    const auto size = setting.map.size;
    if (size && (point->x < 0 || point->y < 0 || point->x > size->x || point->y > size->y))
      entry.warning("point", fmt::format("lies off the map, which is {} by {}.", size->x, size->y));
    if (const auto [first, is_new] = by_point.emplace(std::pair(point->x, point->y), place);
        !is_new)
      entry.warning("point",
                    fmt::format("is at the same point as {}.", setting[first->second].name));
  }
}

}  // namespace sealed::campaign
