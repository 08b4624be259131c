#include "library/armies/opening.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "library/armies/fields.hpp"
#include "library/armies/grid.hpp"
#include "library/sheets/separated.hpp"
#include "library/text/decoding.hpp"
#include "protocol/limits.hpp"

namespace sealed::armies {
namespace {

constexpr std::size_t most_tables_on_a_sheet = 6;

/// How many headings it has that are known, and then how many rows are more than one cell.
std::pair<std::size_t, std::size_t> worth_of(const Sheet& sheet) {
  const Grid top(sheet, Grid::rows_above_headings);
  if (const auto row = top.row_of_headings())
    return {top.count_headings(*row), top.filled(*row).size()};
  return {0, std::ranges::count_if(sheet.rows, [](const Cells& row) { return row.size() > 1; })};
}

Sheets open_text(std::string_view bytes) {
  const std::string text = bytes.size() <= 4 * limits::draft_bytes ? decoded(bytes) : "";
  if (bytes.size() > 4 * limits::draft_bytes || text.size() > limits::draft_bytes)
    return fmt::format("The table is over the limit of {} MiB.",
                       limits::draft_bytes / limits::mebibyte);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return std::string(
        "This is an old .xls workbook, or one with a password. In your spreadsheet, save it as "
        ".xlsx with none.");
  }
  const std::string start = fold(text.substr(0, 20));
  if ((text.empty() && bytes.size() > 4) || text.find('\0') != std::string::npos ||
      start.starts_with("<?xml") || start.starts_with("<html") || start.starts_with("<!doctype") ||
      start.starts_with("%pdf") || start.starts_with("{\\rtf")) {
    return std::string(
        "This is not a spreadsheet that can be read. Save it as .xlsx, .ods or CSV, or copy the "
        "cells and paste them.");
  }
  Sheet best = read_separated(text, '\t');
  for (const char separator : {';', ',', '|'}) {
    if (text.find(separator) == std::string::npos) continue;
    Sheet sheet = read_separated(text, separator);
    if (worth_of(sheet) > worth_of(best)) best = std::move(sheet);
  }
  if (!best.trouble && single_line(text).find_first_not_of(" ,;|") == std::string::npos)
    return std::string("The file is empty.");
  return std::vector{std::move(best)};
}

/// Cells keep their places, so that each has the name that its author sees.
struct Area {
  std::size_t top = 0;
  std::size_t bottom = SIZE_MAX;
  std::size_t left = 0;
  std::size_t right = SIZE_MAX;
};

Sheet part_of(const Sheet& whole, const Area& area, const std::string& title) {
  SheetBuilder part(Sheet{whole.name.empty() ? capitalised(title) : whole.name + ", " + title,
                          {},
                          whole.merges,
                          whole.separator,
                          whole.hidden});
  for (std::size_t row = area.top; row < std::min(area.bottom, whole.rows.size()); ++row) {
    for (std::size_t at = area.left; at < std::min(area.right, whole.rows[row].size()); ++at)
      part.put(row, at, whole.rows[row][at]);
  }
  return part.take();
}

/// The columns at which the headings begin again.
std::vector<std::size_t> starts_across(const Grid& grid, std::size_t row) {
  const std::vector<std::size_t> filled = grid.filled(row);
  const auto heading = [&](std::size_t at) { return fold(grid.own(row, filled[at])); };
  std::vector<std::size_t> starts{0};
  for (std::size_t at = 2; at + 1 < filled.size(); ++at) {
    if (heading(at) == heading(0) && heading(at + 1) == heading(1)) starts.push_back(filled[at]);
  }
  return starts;
}

bool are_other_headings(const Grid& grid, std::size_t row, std::size_t above) {
  const std::vector<std::size_t> filled = grid.filled(row);
  const auto field_at = [&](std::size_t in_row, std::size_t column) {
    const auto match = heading_in(grid.own(in_row, column));
    return match ? match->field : nullptr;
  };
  const auto is_a_number = [&](std::size_t at) {
    return to_integer(grid.own(row, at)).has_value();
  };
  return std::ranges::none_of(filled, is_a_number) && grid.count_headings(row) > 1 &&
         grid.count_headings(row) * 2 > filled.size() &&
         std::ranges::any_of(filled,
                             [&](auto at) { return field_at(row, at) == field_called("name"); }) &&
         std::ranges::any_of(filled,
                             [&](auto at) { return field_at(row, at) != field_at(above, at); });
}

/// The rows at which a table with other columns begins, with its title.
std::vector<std::size_t> starts_down(const Grid& grid, std::size_t headings) {
  std::vector<std::size_t> starts{0};
  for (std::size_t row = headings + 2; row < grid.height(); ++row) {
    if (!are_other_headings(grid, row, headings)) continue;
    std::size_t start = row;
    while (start > headings + 2 && grid.filled(start - 1).size() <= 1) --start;
    starts.push_back(start);
    headings = row;
  }
  return starts;
}

std::vector<Sheet> tables_on(const Sheet& sheet) {
  const Grid grid(sheet);
  const auto headings = grid.row_of_headings();
  if (!headings || sheet.trouble) return {sheet};
  std::vector<std::size_t> starts = starts_across(grid, *headings);
  const bool are_across = starts.size() > 1;
  if (!are_across) starts = starts_down(grid, *headings);
  if (starts.size() == 1 || starts.size() > most_tables_on_a_sheet) return {sheet};
  starts.push_back(SIZE_MAX);
  std::vector<Sheet> tables;
  for (std::size_t each = 0; each + 1 < starts.size(); ++each) {
    const auto [first, end] = std::pair(starts[each], starts[each + 1]);
    tables.push_back(
        are_across
            ? part_of(sheet, {.left = first, .right = end}, "from column " + column_letters(first))
            : part_of(sheet, {.top = first, .bottom = end}, fmt::format("from row {}", first + 1)));
  }
  return tables;
}

}  // namespace

Sheets open_tables(std::string_view bytes) {
  Sheets sheets = is_a_workbook(bytes) ? read_workbook(bytes) : open_text(bytes);
  if (!sheets) return sheets;
  std::multimap<std::pair<bool, std::size_t>, Sheet, std::greater<>> by_likelihood;
  for (const Sheet& sheet : *sheets) {
    for (Sheet& table : tables_on(sheet)) {
      constexpr std::size_t enough_headings = 3;
      const std::pair likelihood(!table.hidden, std::min(worth_of(table).first, enough_headings));
      by_likelihood.emplace(likelihood, std::move(table));
    }
  }
  std::vector<Sheet> tables;
  for (auto& [likelihood, table] : by_likelihood) tables.push_back(std::move(table));
  return tables;
}

bool has_headings(const Sheet& sheet) { return worth_of(sheet).first > 1; }

}  // namespace sealed::armies
