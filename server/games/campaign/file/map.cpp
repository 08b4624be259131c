#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

constexpr int most_features = 200;
constexpr std::size_t most_points_in_a_feature = 200;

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

/// The cell that a listed place is on, if it names one that is free.
std::optional<Place> read_cell(Entry& entry, const References& references,
                               const Listings& listings) {
  const std::string typed = entry.text("cell", longest_name);
  if (typed.empty() || references.lacks_places) return std::nullopt;
  const auto cell = references.cell_numbered(typed);
  const auto place = cell ? references.places.at(*cell) : std::nullopt;
  if (place && !listings[*place]) return place;
  entry.problem("cell", fmt::format("is on the cell {}, {}.", quoted_extract(typed),
                                    references.cells().empty() ? "but there is no grid"
                                    : !cell                    ? "which the grid does not have"
                                    : !place                   ? "which is impassable"
                                             : "and so is " + listings[*place]->label()));
  return std::nullopt;
}

/// One that is on a cell can do without.
Names::Named read_name(Entry& entry, bool is_on_a_cell, std::optional<Place> own,
                       const References& references) {
  const bool has_name = entry.find("name").has_value();
  const bool has_id = entry.find("id").has_value();
  if (is_on_a_cell && !has_name && !has_id) return {};
  Names::Named named = Names::read(entry);
  for (const std::string* text : {&named.name, &named.id}) {
    const auto cell = references.cell_numbered(*text);
    if (!cell || (own && references.places.at(*cell) == own)) continue;
    entry.problem("name", fmt::format("is called by the number of the cell {0}. Give it another "
                                      "name, or if it is that cell, “cell”: “{0}”.",
                                      references.cells().at(*cell)));
    break;
  }
  return named;
}

/// A cell keeps whatever its entry does not say.
void read_facts(Entry& entry, References& references, const MapInfo& map, PlaceInfo& place) {
  const auto point = entry.point("point");
  if (point && place.cell) entry.warning("point", "is on a cell, so its point is passed over.");
  if (!place.cell) place.point = point;
  place.owner = references.side(entry, "owner", "is owned by");
  place.points = entry.number("points", {0, most_points}).value_or(0);
  place.works = entry.number("works", {0, most_works}).value_or(0);
  place.hides = entry.flag("hides");
  place.ground = entry.paragraphs("ground", 1000);
  entry.since(2, [&] {
    place.forage = entry.number("forage", {0, most_turns}).value_or(0);
    place.fort = entry.number("fort", {0, most_turns}).value_or(0);
    place.income = entry.number("income", {0, most_money}).value_or(0);
  });
  if (const auto terrain = entry.choice<Terrain>("terrain")) place.terrain = terrain;
  if (place.cell && !entry.find("hides")) place.hides = map.hides[place.terrain.value()];
}

void read_place(Entry entry, References& references, Setting& setting, Listings& listings) {
  std::optional<Place> cell;
  bool is_on_a_cell = false;
  entry.since(2, [&] {
    is_on_a_cell = entry.find("cell").has_value();
    cell = read_cell(entry, references, listings);
  });
  const Names::Named named = read_name(entry, is_on_a_cell, cell, references);
  const Place place = cell ? *cell : setting.places.add({});
  PlaceInfo& info = setting.places[place];
  if (!named.name.empty()) std::tie(info.id, info.name) = std::tie(named.id, named.name);
  if (named.name.empty()) entry.is_called(info.number);
  references.listed.add(entry, named);
  references.places.emplace_back(place);
  if (cell)
    references.places_found.emplace(entry.as_written("cell").at(0),
                                    setting.map.cells->index_of(info.cell.value()));
  read_facts(entry, references, setting.map, info);
  entry.note_strangers();
  listings.resize(setting.places.size());
  listings[place] = std::move(entry);
}

}  // namespace

Listings read_places(Entry& file, References& references, Setting& setting) {
  const bool has_grid = setting.format >= 2 && file.find("grid");
  Listings listings(setting.places.size());
  std::vector<Entry> entries = file.list("places", "Place", {has_grid ? 0 : 2, most_places});
  if (entries.empty() && (!has_grid || file.notebook().has_skipped()))
    references.lacks_places = true;
  for (Entry& entry : entries) read_place(std::move(entry), references, setting, listings);
  if (count_of(setting.places) > most_places)
    file.problem("places", fmt::format("has {} places, with its cells. The limit is {}.",
                                       setting.places.size(), most_places));
  for (const Place place : setting.places.numbers())
    setting.places_by_id.emplace(setting[place].id, place);
  setting.exits.resize(setting.places.size());
  return listings;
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

void warn_of_odd_places(const Listings& listings, const Setting& setting) {
  const ByPlace<Place> islands = islands_of(setting);
  ByPlace<int> sizes(islands.size());
  for (const Place island : islands) ++sizes[island];
  const auto mainland = static_cast<Place>(std::ranges::max_element(sizes) - sizes.begin());
  std::map<std::pair<int, int>, Place> by_point;
  for (const Place place : setting.places.numbers()) {
    if (!listings[place]) continue;
    const Entry& entry = *listings[place];
    if (islands[place] != mainland)
      entry.warning("",
                    fmt::format("cannot be reached from {} by any route.", setting[mainland].name));
    const auto point = setting[place].point;
    if (!point && setting.map.has_picture)
      entry.warning("point", "has no point, so it may not be drawn where the picture has it.");
    if (!point || setting[place].cell) continue;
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
