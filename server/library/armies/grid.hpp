#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "library/sheets/sheet.hpp"

namespace sealed::armies {

/// A sheet as it looks: each cell is one tidy line, and any cell can be asked for.
class Grid {
 public:
  explicit Grid(const Sheet& sheet, std::size_t most_rows = SIZE_MAX);

  std::size_t height() const { return rows_.size(); }
  std::size_t width() const { return width_; }
  /// What was typed in that very cell.
  const std::string& own(std::size_t row, std::size_t column) const;
  /// The same, or what is in a merged cell that covers it.
  const std::string& at(std::size_t row, std::size_t column) const;
  bool is_covered(std::size_t row, std::size_t column) const {
    return covering_.contains({column, row});
  }
  bool has_merges_in(std::size_t column) const;
  /// The columns in which the row has something of its own.
  std::vector<std::size_t> filled(std::size_t row) const;

  /// How many different fields the row could be the headings of.
  std::size_t count_headings(std::size_t row) const;
  /// The likeliest, if any row has headings that are known.
  std::optional<std::size_t> row_of_headings() const;

  static constexpr std::size_t rows_above_headings = 30;

 private:
  std::vector<Cells> rows_;
  std::size_t width_ = 0;
  /// By column and row, the row of the merged cell.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> covering_;
};

}  // namespace sealed::armies
