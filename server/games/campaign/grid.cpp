#include "games/campaign/grid.hpp"

#include <algorithm>
#include <numbers>

namespace sealed::campaign {
namespace {

/// In columns and rows from the origin.
Spot steps_to(const CellGrid& grid, Cell cell) {
  const double half = grid.is_staggered(cell) ? 0.5 : 0;
  return {cell.column + (grid.shape == GridShape::hex_rows ? half : 0),
          cell.row + (grid.shape == GridShape::hex_columns ? half : 0)};
}

/// From a cell's middle to its corners, in the same measure.
std::vector<Spot> steps_to_corners(GridShape shape) {
  if (shape == GridShape::squares) return {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
  constexpr double third = 1.0 / 3;
  std::vector<Spot> corners{{-2 * third, 0}, {-third, -0.5}, {third, -0.5},
                            {2 * third, 0},  {third, 0.5},   {-third, 0.5}};
  if (shape == GridShape::hex_rows) {
    for (Spot& corner : corners) corner = {-corner.y, corner.x};
  }
  return corners;
}

double area_between(Spot one, Spot other) { return one.x * other.y - one.y * other.x; }

}  // namespace

std::size_t CellGrid::index_of(Cell cell) const {
  const int index = cell.row * columns + cell.column;
  return static_cast<std::size_t>(index);
}

std::vector<Cell> CellGrid::all_cells() const {
  std::vector<Cell> cells;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) cells.push_back({column, row});
  }
  return cells;
}

bool CellGrid::is_staggered(Cell cell) const {
  const int line = shape == GridShape::hex_columns ? cell.column : cell.row;
  return shape != GridShape::squares && (line % 2 == 0) == (stagger == Stagger::odd);
}

std::vector<Cell> CellGrid::neighbours(Cell cell) const {
  const auto [column, row] = cell;
  std::vector<Cell> cells{
      {column, row - 1}, {column - 1, row}, {column + 1, row}, {column, row + 1}};
  const int lean = is_staggered(cell) ? 1 : -1;
  for (const int side : {-1, 1}) {
    if (shape == GridShape::hex_columns) cells.push_back({column + side, row + lean});
    if (shape == GridShape::hex_rows) cells.push_back({column + lean, row + side});
  }
  std::erase_if(cells, [&](Cell each) {
    return each.column < 0 || each.row < 0 || each.column >= columns || each.row >= rows;
  });
  return cells;
}

Spot CellGrid::middle(Cell cell) const {
  const Spot steps = steps_to(*this, cell);
  return origin + across * steps.x + down * steps.y;
}

std::vector<Spot> CellGrid::outline() const {
  std::vector<Spot> spots = steps_to_corners(shape);
  for (Spot& spot : spots) spot = across * spot.x + down * spot.y;
  return spots;
}

std::vector<Spot> CellGrid::corners() const {
  return {middle({}), middle({columns - 1, rows - 1}), middle({columns - 1, 0})};
}

void CellGrid::fit_to(const std::vector<Spot>& marks) {
  const Spot first = steps_to(*this, {});
  const Spot to_last = steps_to(*this, {columns - 1, rows - 1}) - first;
  const Spot to_third = steps_to(*this, {columns - 1, 0}) - first;
  const Spot diagonal = marks.at(1) - marks.at(0);
  const Spot top = marks.size() > 2 ? marks[2] - marks[0]
                                    : Spot{diagonal.x * to_third.x / to_last.x,
                                           diagonal.y * to_third.y / to_last.y};
  const double share = 1 / area_between(to_third, to_last);
  across = (top * to_last.y - diagonal * to_third.y) * share;
  down = (diagonal * to_third.x - top * to_last.x) * share;
  origin = marks[0] - across * first.x - down * first.y;
}

bool CellGrid::has_room() const {
  return std::abs(area_between(across, down)) >= std::max({across.length(), down.length(), 1.0});
}

Spot CellGrid::fit_within(std::optional<Spot> size) {
  constexpr double usual_step = 100;
  constexpr double slim = std::numbers::sqrt3 / 2;
  const Spot pitch{shape == GridShape::hex_columns ? slim : 1,
                   shape == GridShape::hex_rows ? slim : 1};
  const Spot reach{shape == GridShape::hex_columns ? 2.0 / 3 : 0.5,
                   shape == GridShape::hex_rows ? 2.0 / 3 : 0.5};
  const Spot room{(columns - 1 + 2 * reach.x + (shape == GridShape::hex_rows ? 0.5 : 0)) * pitch.x,
                  (rows - 1 + 2 * reach.y + (shape == GridShape::hex_columns ? 0.5 : 0)) * pitch.y};
  const double step = size ? std::min(size->x / room.x, size->y / room.y) : usual_step;
  across = {pitch.x * step, 0};
  down = {0, pitch.y * step};
  origin = across * reach.x + down * reach.y;
  return room * step;
}

}  // namespace sealed::campaign
