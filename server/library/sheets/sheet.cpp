#include "library/sheets/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/limits.hpp"

namespace sealed {

void SheetBuilder::put(std::size_t row, std::size_t column, std::string text) {
  if (text.empty() || column >= most_columns || is_full()) return;
  const std::size_t width = row < sheet_.rows.size() ? sheet_.rows[row].size() : 0;
  cells_ += std::max(width, column + 1) - width;
  bytes_ += text.size();
  if (row >= limits::sheet_rows || cells_ > limits::sheet_cells || bytes_ > limits::draft_bytes) {
    sheet_.rows = {};
    sheet_.merges = {};
    sheet_.trouble = {
        "", fmt::format("The sheet is over the limit of {} rows, {} cells or {} MiB of text. Copy "
                        "the armies to a sheet of their own.",
                        limits::sheet_rows, limits::sheet_cells,
                        limits::draft_bytes / limits::mebibyte)};
    return;
  }
  if (row >= sheet_.rows.size()) sheet_.rows.resize(row + 1);
  if (column >= width) sheet_.rows[row].resize(column + 1);
  sheet_.rows[row][column] = std::move(text);
}

void SheetBuilder::merge(std::size_t row, std::size_t column, std::size_t rows) {
  if (rows < 2 || row >= limits::sheet_rows || column >= most_columns || is_full() ||
      sheet_.merges.size() >= limits::sheet_rows)
    return;
  sheet_.merges.push_back({static_cast<int>(row), static_cast<int>(column),
                           static_cast<int>(std::min(rows, limits::sheet_rows))});
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  const auto letter = [](std::size_t number) { return static_cast<char>('A' + number); };
  return column < letters ? std::string{letter(column)}
                          : std::string{letter(column / letters - 1), letter(column % letters)};
}

std::string cell_name(std::size_t row, std::size_t column) {
  return column_letters(column) + std::to_string(row + 1);
}

}  // namespace sealed
