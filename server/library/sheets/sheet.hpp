#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/files/findings.hpp"

namespace sealed {

using Cells = std::vector<std::string>;

/// A cell that covers some of those below it. Both are counted from 0.
struct Merge {
  int row = 0;
  int column = 0;
  int rows = 1;
};
BOOST_DESCRIBE_STRUCT(Merge, (), (row, column, rows))

/// One sheet of a workbook, or the whole of a CSV.
struct Sheet {
  static constexpr bool sparse = true;
  std::string name{};
  /// Empty ones too, so that each has the number that its author sees.
  std::vector<Cells> rows{};
  std::vector<Merge> merges{};
  /// What was between its cells, if it was text.
  std::string separator{};
  bool hidden = false;
  /// Why it cannot be read.
  std::optional<Finding> trouble{};
};
BOOST_DESCRIBE_STRUCT(Sheet, (), (name, rows, merges, separator, hidden, trouble))

/// Fills a sheet, and holds it to the limits.
class SheetBuilder {
 public:
  /// Nobody's army is in a column beyond these.
  static constexpr std::size_t most_columns = 200;

  explicit SheetBuilder(Sheet blank = {}) : sheet_(std::move(blank)) {}

  void put(std::size_t row, std::size_t column, std::string text);
  void merge(std::size_t row, std::size_t column, std::size_t rows);
  /// It is past a limit, and takes no more.
  bool is_full() const { return sheet_.trouble.has_value(); }
  Sheet take() { return std::move(sheet_); }

 private:
  Sheet sheet_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

/// "A" for the first, and "AA" for the 27th.
std::string column_letters(std::size_t column);
/// "C4"
std::string cell_name(std::size_t row, std::size_t column);

}  // namespace sealed
