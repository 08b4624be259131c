#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "base/json_traits.hpp"

namespace sealed {

/// A square of a grid, counted from 0 at the top left. It is written and stored as "c4".
struct Square {
  int column = 0;
  int row = 0;
  auto operator<=>(const Square&) const = default;

  std::string id() const { return static_cast<char>('a' + column) + std::to_string(row + 1); }
  std::string name() const { return static_cast<char>('A' + column) + std::to_string(row + 1); }

  std::string stored() const { return id(); }
  static Square from_stored(const std::string& id) {
    if (id.size() < 2 || id[0] < 'a' || id[0] > 'z') throw std::invalid_argument("not a square");
    return {id[0] - 'a', std::stoi(id.substr(1)) - 1};
  }
};

/// In steps along rows and columns.
inline int steps_between(Square one, Square other) {
  return std::abs(one.column - other.column) + std::abs(one.row - other.row);
}

enum class Direction : std::uint8_t { north, east, south, west };
BOOST_DESCRIBE_ENUM(Direction, north, east, south, west)

inline constexpr std::array<Direction, 4> all_directions{Direction::north, Direction::east,
                                                         Direction::south, Direction::west};

/// Clockwise, by right angles.
constexpr Direction turned(Direction direction, int quarters) {
  return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

constexpr Square next_to(Square square, Direction direction) {
  switch (direction) {
    case Direction::north: return {square.column, square.row - 1};
    case Direction::east: return {square.column + 1, square.row};
    case Direction::south: return {square.column, square.row + 1};
    case Direction::west: break;
  }
  return {square.column - 1, square.row};
}

}  // namespace sealed
