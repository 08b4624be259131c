#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sealed {

/// How a spreadsheet was written out as text.
struct Dialect {
  char separator = ',';
  /// A spreadsheet puts no quotation marks round the cells that are copied from it.
  bool quotes = true;
};

struct Spreadsheet {
  /// Empty ones too, so that each has the number that its author sees.
  std::vector<std::vector<std::string>> rows{};
  /// The last row has a quotation mark that is never closed.
  bool is_cut_short = false;
};

Spreadsheet read_spreadsheet(std::string_view text, Dialect dialect);

/// "A" for the first, and "AA" for the 27th.
std::string column_letters(std::size_t column);

}  // namespace sealed
