#pragma once

#include <string>
#include <vector>

#include "library/armies/table.hpp"

namespace sealed::armies {

struct CellRead {
  std::string text;
  /// The id of the question by which it stands for one above, if it does.
  std::string asked{};
};

/// For each recruit, its cell in the column. A CSV has a merged cell once and then blanks, so a
/// blank may stand for what is above it, as a ditto mark does. None does so past a change of side
/// or of a higher formation.
std::vector<CellRead> cells_in(Table& table, const ColumnRead& column);

}  // namespace sealed::armies
