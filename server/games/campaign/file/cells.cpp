#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/file/numbering.hpp"
#include "games/campaign/file/parts.hpp"
#include "games/campaign/file/reading.hpp"

namespace sealed::campaign {
namespace {

/// In the order of `Terrain`.
constexpr std::string_view terrain_signs = "tcvf.whms~";
constexpr char impassable_sign = '#';
constexpr char open_sign = '.';

bool read_size(Entry& entry, CellGrid& grid) {
  const auto columns = entry.number("columns", {2, longest_grid}, Need::required);
  const auto rows = entry.number("rows", {2, longest_grid}, Need::required);
  if (!columns || !rows) return false;
  if (*columns * *rows > most_places) {
    entry.problem("columns", fmt::format("is {} by {}, which is {} cells. The limit is {}.",
                                         *columns, *rows, *columns * *rows, most_places));
    return false;
  }
  grid.columns = *columns;
  grid.rows = *rows;
  return true;
}

void read_corners(Entry& entry, CellGrid& grid, MapInfo& map) {
  std::vector<Spot> marks;
  for (const Point point :
       entry.find("corners") ? entry.points("corners", 3) : std::vector<Point>{})
    marks.push_back(spot_of(point));
  if (marks.size() > 1) {
    grid.fit_to(marks);
  } else {
    const Spot room = grid.fit_within(map.size ? std::optional(spot_of(*map.size)) : std::nullopt);
    if (!map.size) map.size = room.rounded();
  }
  if (marks.size() == 1)
    entry.problem("corners", "needs two or three corners: top left, bottom right and top right.");
  if (!grid.has_room())
    entry.problem("corners", marks.size() > 1
                                 ? "has its corners in a line, or too close for so many cells."
                                 : "has too many cells for the map’s width and height.");
  if (map.size) return;
  Spot far{1, 1};
  for (const Cell cell : grid.all_cells())
    far = {std::max(far.x, grid.middle(cell).x), std::max(far.y, grid.middle(cell).y)};
  map.size = (far + Spot{grid.across.length(), grid.down.length()}).rounded();
}

/// A sign for each cell, row by row. Whatever the file leaves out is open.
std::string read_signs(Entry& entry, const CellGrid& grid) {
  std::string signs;
  const auto columns = static_cast<std::size_t>(grid.columns);
  const std::size_t cells = grid.index_of({0, grid.rows});
  bool has_surplus = false;
  int number = 0;
  for (const std::string& typed : entry.texts("terrain", longest_grid)) {
    std::string row = replaced(fold(typed), " ", "");
    ++number;
    const auto stray = row.find_first_not_of(std::string(terrain_signs) + impassable_sign);
    if (stray != std::string::npos) {
      entry.problem(
          "terrain",
          fmt::format("has a sign that is not known in row {} of its terrain, at {}. Use "
                      "those in “{}{}”.",
                      number, quoted_extract(row.substr(stray)), terrain_signs, impassable_sign));
      row.clear();
    }
    has_surplus =
        has_surplus ||
        row.find_first_not_of(open_sign, signs.size() < cells ? columns : 0) != std::string::npos;
    row.resize(columns, open_sign);
    signs += row;
  }
  if (has_surplus)
    entry.warning("terrain", "has terrain beyond its last column or row, which is passed over.");
  signs.resize(cells, open_sign);
  return signs;
}

void read_effects(Entry& entry, MapInfo& map) {
  Entry costs = entry.object("costs", "The list of costs");
  for (const Terrain terrain : all_terrains)
    map.costs[terrain] = costs.number(name_of(terrain), {1, most_cost}).value_or(1);
  costs.note_strangers();
  for (const std::string& typed : entry.texts("hides", all_terrains.size())) {
    if (const auto terrain = entry.choice_in<Terrain>("hides", typed)) map.hides[*terrain] = true;
  }
}

void add_places(const std::string& signs, CellGrid& grid, References& references,
                Setting& setting) {
  for (const Cell cell : grid.all_cells()) {
    const std::size_t index = grid.index_of(cell);
    if (signs.at(index) == impassable_sign) continue;
    const std::string& number = references.cells().at(index);
    const auto terrain = static_cast<Terrain>(terrain_signs.find(signs[index]));
    references.places.at(index) = setting.places.add({.id = replaced(fold(number), " ", "-"),
                                                      .name = number,
                                                      .point = grid.middle(cell).rounded(),
                                                      .hides = setting.map.hides[terrain],
                                                      .terrain = terrain,
                                                      .cell = cell,
                                                      .number = number});
  }
  grid.places = references.places;
}

}  // namespace

void read_grid(Entry& file, References& references, Setting& setting) {
  if (!file.find("grid")) return;
  Entry entry = file.object("grid", "The grid");
  references.lacks_places = true;
  CellGrid grid{entry.choice<GridShape>("shape", Need::required).value_or(GridShape::hex_columns),
                entry.choice<Stagger>("stagger").value_or(Stagger::even)};
  if (!read_size(entry, grid)) return;
  read_corners(entry, grid, setting.map);
  read_effects(entry, setting.map);
  const std::string signs = read_signs(entry, grid);
  references.add_cells(read_numbering(entry, grid));
  entry.note_strangers();
  if (references.cells().empty()) return;
  references.lacks_places = false;
  add_places(signs, grid, references, setting);
  setting.map.grid = grid.shape == GridShape::squares ? Grid::square : Grid::hex;
  setting.map.cells = std::move(grid);
}

}  // namespace sealed::campaign
