#pragma once

#include "engine/basics/square.hpp"

namespace sealed {

/// Whether nothing `blocks` among the squares that the line between two centres crosses. Where it
/// grazes a corner, both squares there must block. It is the same from either end.
template <class Blocks>
bool line_is_clear(Square from, Square to, Blocks blocks) {
  const int across = std::abs(to.column - from.column);
  const int down = std::abs(to.row - from.row);
  const Direction sideways = to.column > from.column ? Direction::east : Direction::west;
  const Direction upright = to.row > from.row ? Direction::south : Direction::north;
  for (Square here = from; here != to;) {
    const int lean = (1 + 2 * std::abs(here.column - from.column)) * down -
                     (1 + 2 * std::abs(here.row - from.row)) * across;
    if (lean == 0 && blocks(next_to(here, sideways)) && blocks(next_to(here, upright)))
      return false;
    if (lean <= 0) here = next_to(here, sideways);
    if (lean >= 0) here = next_to(here, upright);
    if (here != to && blocks(here)) return false;
  }
  return true;
}

}  // namespace sealed
