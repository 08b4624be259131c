#pragma once

#include <string>
#include <vector>

#include "engine/files/entry.hpp"
#include "games/campaign/grid.hpp"

namespace sealed::campaign {

/// What is printed on each of a grid's cells, row by row, by the `numbering` in its entry. It is
/// empty if that has a problem.
std::vector<std::string> read_numbering(Entry& entry, const CellGrid& grid);

/// As a person or a spreadsheet may write it: "0101" as "101", and "B07" as "B7".
std::string without_noughts(std::string_view number);

}  // namespace sealed::campaign
