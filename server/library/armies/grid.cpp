#include "library/armies/grid.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "library/armies/fields.hpp"
#include "protocol/limits.hpp"

namespace sealed::armies {
namespace {

/// Less the apostrophe that keeps a spreadsheet from taking it for a formula. One that is cut is
/// still too long for any field, so the file's check will speak of it.
std::string tidied(std::string_view cell) {
  constexpr std::size_t longest = 2100;
  std::string text = single_line(cell);
  if (text.size() > longest) text = valid_utf8(text.substr(0, longest));
  const auto start = text.find_first_not_of('\'');
  if (start > 0 && start != std::string::npos &&
      std::string_view("=+-@").find(text[start]) != std::string_view::npos)
    text.erase(0, 1);
  return text;
}

}  // namespace

Grid::Grid(const Sheet& sheet, std::size_t most_rows)
    : rows_(std::min({sheet.rows.size(), most_rows, limits::sheet_rows})) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    rows_[row].resize(std::min(sheet.rows[row].size(), SheetBuilder::most_columns));
    for (std::size_t column = 0; column < rows_[row].size(); ++column)
      rows_[row][column] = tidied(sheet.rows[row][column]);
    width_ = std::max(width_, rows_[row].size());
  }
  for (const Merge& merge : sheet.merges) {
    const auto top = static_cast<std::size_t>(merge.row);
    const auto column = static_cast<std::size_t>(merge.column);
    if (own(top, column).empty() || merge.rows < 2) continue;
    const std::size_t end = std::min(top + static_cast<std::size_t>(merge.rows), height());
    for (std::size_t row = top + 1; row < end && covering_.size() < limits::sheet_cells; ++row) {
      if (!covering_.emplace(std::pair(column, row), top).second) break;
      if (column < rows_[row].size()) rows_[row][column].clear();
    }
  }
}

const std::string& Grid::own(std::size_t row, std::size_t column) const {
  static const std::string nothing;
  return row < rows_.size() && column < rows_[row].size() ? rows_[row][column] : nothing;
}

const std::string& Grid::at(std::size_t row, std::size_t column) const {
  const auto found = covering_.find({column, row});
  return own(found == covering_.end() ? row : found->second, column);
}

bool Grid::has_merges_in(std::size_t column) const {
  const auto found = covering_.lower_bound({column, 0});
  return found != covering_.end() && found->first.first == column;
}

std::vector<std::size_t> Grid::filled(std::size_t row) const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; row < height() && column < rows_[row].size(); ++column) {
    if (!rows_[row][column].empty()) columns.push_back(column);
  }
  return columns;
}

std::size_t Grid::count_headings(std::size_t row) const {
  std::set<const Field*> found;
  for (const std::size_t column : filled(row)) {
    if (const auto match = heading_in(own(row, column))) found.insert(match->field);
  }
  return found.size();
}

std::optional<std::size_t> Grid::row_of_headings() const {
  std::optional<std::size_t> best;
  std::size_t most = 0;
  std::size_t widest_above = 0;
  for (std::size_t row = 0; row < std::min(height(), rows_above_headings); ++row) {
    const std::vector<std::size_t> columns = filled(row);
    const bool has_numbers = std::ranges::any_of(
        columns, [&](std::size_t column) { return to_integer(own(row, column)).has_value(); });
    const std::size_t count = count_headings(row);
    // A counter may be a "Regiment" or "Guns", but then a row as wide came before it.
    const bool could_be_a_counter =
        has_numbers || (widest_above > 1 && count < 2 && columns.size() <= widest_above);
    if (count > most && (!could_be_a_counter || count > 2))
      std::tie(best, most) = std::pair(row, count);
    widest_above = std::max(widest_above, columns.size());
  }
  return best;
}

}  // namespace sealed::armies
