#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/campaign/numbered.hpp"
#include "games/campaign/spot.hpp"

namespace sealed::campaign {

/// Hexes lie in straight columns, with flat tops, or in straight rows.
enum class GridShape : std::uint8_t { hex_columns, hex_rows, squares };
BOOST_DESCRIBE_ENUM(GridShape, hex_columns, hex_rows, squares)

/// Which columns of hexes lie half a cell lower, or which rows half a cell to the right. The one at
/// the left, or the top, is the first, and so is odd.
enum class Stagger : std::uint8_t { even, odd };
BOOST_DESCRIBE_ENUM(Stagger, even, odd)

/// Counted from 0 at the top left, whatever is printed on it.
struct Cell {
  int column = 0;
  int row = 0;
  bool operator==(const Cell&) const = default;
};

/// A map's hexes or squares, and where they lie on it.
struct CellGrid {
  GridShape shape = GridShape::hex_columns;
  Stagger stagger = Stagger::even;
  int columns = 0;
  int rows = 0;
  /// In the file's units: the middle of a first cell that is not staggered, and the steps from one
  /// column and one row to the next. Those need not be square to each other or to the map.
  Spot origin{};
  Spot across{};
  Spot down{};
  /// Row by row. An impassable cell is no place.
  std::vector<std::optional<Place>> places{};
  /// Neighbours that the file has closed the step between.
  std::vector<std::array<Place, 2>> barriers{};

  std::size_t index_of(Cell cell) const;
  std::optional<Place> place_at(Cell cell) const { return places.at(index_of(cell)); }
  /// Row by row.
  std::vector<Cell> all_cells() const;
  /// Those that share a side with it.
  std::vector<Cell> neighbours(Cell cell) const;
  bool is_staggered(Cell cell) const;

  Spot middle(Cell cell) const;
  /// The corners of any cell, about its middle.
  std::vector<Spot> outline() const;

  /// The middles of the cells at the top left, the bottom right and the top right.
  std::vector<Spot> corners() const;
  /// Takes the first two of those for a grid that is square to the map, or else all three.
  void fit_to(const std::vector<Spot>& marks);
  /// Makes the cells regular, and as large as the size allows. Returns the room that they take.
  Spot fit_within(std::optional<Spot> size);
  /// Whether a cell is a unit thick each way, so that no two round to one point.
  bool has_room() const;
};

}  // namespace sealed::campaign
