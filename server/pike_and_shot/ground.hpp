#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "engine/basics/side.hpp"
#include "engine/basics/square.hpp"
#include "engine/rules/resolution.hpp"

namespace sealed::pike {

inline constexpr int table_width = 12;
inline constexpr int table_depth = 10;
inline constexpr int inches_to_a_square = 6;

constexpr bool on_table(Square square) {
  return square.column >= 0 && square.column < table_width && square.row >= 0 &&
         square.row < table_depth;
}

/// The first side deploys along the south edge.
constexpr Direction forward(Side side) {
  return side == Side::first ? Direction::north : Direction::south;
}

/// The square's row, counted from 1 at the side's own edge.
constexpr int depth_of(Square square, Side side) {
  return side == Side::first ? table_depth - square.row : square.row + 1;
}

/// A square as its side sees it: `file` is from 0 on that side's left.
constexpr Square square_for(Side side, int file, int depth) {
  return side == Side::first ? Square{file, table_depth - depth}
                             : Square{table_width - 1 - file, depth - 1};
}

/// Grows with the distance of its column from the middle of the table.
inline int off_centre(Square square) { return std::abs(2 * square.column - (table_width - 1)); }

/// From the side's own edge to `deepest`, a row at a time.
std::vector<Square> squares_up_to(Side side, int deepest);

/// "C4, D4 and E5".
std::string names_in_words(const std::vector<Square>& squares);

template <class T>
class BySquare {
 public:
  T& operator[](Square square) { return values_.at(index(square)); }
  const T& operator[](Square square) const { return values_.at(index(square)); }

 private:
  static std::size_t index(Square square) {
    const int place = square.row * table_width + square.column;
    return static_cast<std::size_t>(place);
  }
  std::array<T, std::size_t{table_width} * table_depth> values_{};
};

enum class Terrain : std::uint8_t { open, hill, wood, enclosure };

/// The ground as it is stored and sent. A row has a sign for each square: see `sign_of`.
struct GroundPlan {
  std::vector<std::string> rows;
  std::vector<Square> earthworks;
};
BOOST_DESCRIBE_STRUCT(GroundPlan, (), (rows, earthworks))

char sign_of(Terrain terrain);

struct Ground {
  BySquare<Terrain> terrain{};
  /// Along the edge of the square that is nearest the attacker.
  BySquare<bool> earthworks{};

  bool is_cover(Square square) const {
    return terrain[square] == Terrain::wood || terrain[square] == Terrain::enclosure;
  }

  GroundPlan stored() const;
  static Ground from_stored(const GroundPlan& plan);
};
KNOWN_WHOLE(Ground, (), (terrain, earthworks))

/// A few hills, woods and enclosures, clear of the rows where the armies deploy.
Ground roll_ground(Resolution& resolution);

}  // namespace sealed::pike
