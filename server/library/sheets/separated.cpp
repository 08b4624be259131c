#include "library/sheets/separated.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <new>

#include "base/text.hpp"

namespace sealed {
namespace {

/// What libcsv calls back. An exception passes through it safely, as it holds only its buffer.
struct Gatherer {
  char separator;
  SheetBuilder sheet{Sheet{.separator = {separator}}};
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t widest = 0;
  bool after_return = false;
  std::optional<Finding> open_quotation{};

  void note_open_quotation() {
    const std::size_t at = std::min(column, SheetBuilder::most_columns);
    if (open_quotation) return;
    open_quotation = {cell_name(row, at),
                      fmt::format("Row {}, column {} has a quotation mark that is not closed.",
                                  row + 1, column_letters(at))};
  }

  /// A stray quotation mark makes one cell of all that follows it.
  bool has_swallowed_rows(std::string_view cell) const {
    const auto separators = static_cast<std::size_t>(std::ranges::count(cell, separator));
    return cell.find_first_of("\r\n") != std::string::npos && cell.find('"') != std::string::npos &&
           separators > 0 && separators + 1 >= widest;
  }

  static void take_cell(void* bytes, std::size_t size, void* self) {
    Gatherer& gatherer = *static_cast<Gatherer*>(self);
    const std::string_view cell(static_cast<const char*>(bytes), size);
    if (gatherer.has_swallowed_rows(cell)) gatherer.note_open_quotation();
    gatherer.sheet.put(gatherer.row, gatherer.column++, std::string(cell));
  }

  static void end_row(int ending, void* self) {
    Gatherer& gatherer = *static_cast<Gatherer*>(self);
    const bool ends_crlf = ending == '\n' && gatherer.after_return && gatherer.column == 0;
    gatherer.after_return = ending == '\r';
    gatherer.widest = std::max(gatherer.widest, gatherer.column);
    gatherer.column = 0;
    if (!ends_crlf) ++gatherer.row;
  }
};

Sheet read_csv(std::string_view text, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  // Its buffer grows by this much at a time.
  csv_set_blk_size(&parser, text.size() + 1);
  Gatherer gatherer{separator};
  if (csv_parse(&parser, text.data(), text.size(), Gatherer::take_cell, Gatherer::end_row,
                &gatherer) < text.size())
    throw std::bad_alloc();
  // Only the end is read strictly, since 6" guns is a fair name for a cell to have.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, Gatherer::take_cell, Gatherer::end_row, &gatherer) != 0)
    gatherer.note_open_quotation();
  Sheet sheet = gatherer.sheet.take();
  if (!sheet.trouble) sheet.trouble = gatherer.open_quotation;
  return sheet;
}

/// The length of the cell that begins the text, if its quotation marks are the spreadsheet's and
/// not its author's. On the clipboard only a cell with a line break has them, and others are as
/// they were typed, so libcsv cannot read it. In a file, so has one with a comma or the like.
std::optional<std::size_t> quoted_length(std::string_view text, bool all_are_quoted) {
  if (!text.starts_with('"')) return std::nullopt;
  std::size_t end = text.find_first_of("\"\t", 1);
  while (end != std::string_view::npos && text.substr(end).starts_with("\"\""))
    end = text.find_first_of("\"\t", end + 2);
  if (end == std::string_view::npos || text[end] == '\t') return std::nullopt;
  const bool ends_the_cell =
      end + 1 == text.size() || std::string_view("\t\r\n").find(text[end + 1]) != std::string::npos;
  const bool needs_them = text.substr(1, end - 1).find_first_of("\r\n\",;") != std::string::npos;
  return ends_the_cell && (needs_them || all_are_quoted) ? std::optional(end + 1) : std::nullopt;
}

Sheet read_tabbed(std::string_view text) {
  const bool all_are_quoted = text.find('"') == text.find_first_not_of("\t\r\n");
  SheetBuilder sheet(Sheet{.separator = "\t"});
  for (std::size_t row = 0, column = 0; !text.empty();) {
    const auto quoted = quoted_length(text, all_are_quoted);
    const std::size_t end = quoted ? *quoted : std::min(text.find_first_of("\t\r\n"), text.size());
    sheet.put(row, column++,
              quoted ? replaced(std::string(text.substr(1, end - 2)), "\"\"", "\"")
                     : std::string(text.substr(0, end)));
    text.remove_prefix(end);
    if (!text.starts_with('\t')) {
      ++row;
      column = 0;
    }
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return sheet.take();
}

}  // namespace

Sheet read_separated(std::string_view text, char separator) {
  return separator == '\t' ? read_tabbed(text) : read_csv(text, separator);
}

}  // namespace sealed
