#include "library/spreadsheet.hpp"

#include <csv.h>

#include <memory>
#include <new>
#include <utility>

namespace sealed {
namespace {

/// Nobody's army is in a column beyond these.
constexpr std::size_t most_columns = 200;

/// What libcsv calls back. An exception passes through it safely, as it holds only its buffer.
struct Gatherer {
  Spreadsheet sheet{};
  std::vector<std::string> row{};
  bool after_return = false;

  static void take_cell(void* bytes, std::size_t size, void* self) {
    std::vector<std::string>& row = static_cast<Gatherer*>(self)->row;
    if (row.size() < most_columns)
      row.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  }

  static void end_row(int ending, void* self) {
    Gatherer& gatherer = *static_cast<Gatherer*>(self);
    const bool ends_crlf = ending == '\n' && gatherer.after_return && gatherer.row.empty();
    gatherer.after_return = ending == '\r';
    if (!ends_crlf) gatherer.sheet.rows.push_back(std::exchange(gatherer.row, {}));
  }
};

}  // namespace

Spreadsheet read_spreadsheet(std::string_view text, Dialect dialect) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(dialect.separator));
  if (!dialect.quotes) csv_set_quote(&parser, 0);
  // Its buffer grows by this much at a time.
  csv_set_blk_size(&parser, text.size() + 1);
  Gatherer gatherer;
  if (csv_parse(&parser, text.data(), text.size(), Gatherer::take_cell, Gatherer::end_row,
                &gatherer) < text.size())
    throw std::bad_alloc();
  // Only the end is read strictly, since 6" guns is a fair name for a cell to have.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, Gatherer::take_cell, Gatherer::end_row, &gatherer) != 0) {
    gatherer.sheet.is_cut_short = true;
    gatherer.sheet.rows.push_back(std::move(gatherer.row));
  }
  return std::move(gatherer.sheet);
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  const auto letter = [](std::size_t number) { return static_cast<char>('A' + number); };
  return column < letters ? std::string{letter(column)}
                          : std::string{letter(column / letters - 1), letter(column % letters)};
}

}  // namespace sealed
