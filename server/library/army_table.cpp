#include "library/army_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/files/entry.hpp"
#include "library/army_words.hpp"
#include "library/spreadsheet.hpp"
#include "protocol/limits.hpp"

namespace sealed {
namespace {

using Cells = std::vector<std::string>;

constexpr std::array<Dialect, 4> dialects{{{'\t'}, {'\t', false}, {','}, {';'}}};
constexpr std::size_t rows_above_headings = 30;
constexpr std::size_t most_rows = 1000;

/// Which column has each field, by one row's headings.
struct Columns {
  std::size_t row = 0;
  std::map<Heading, std::size_t> of{};

  std::size_t worth() const { return of.contains(Heading::name) ? of.size() : 0; }
};

Columns columns_in(const Cells& cells, std::size_t row) {
  Columns columns{row};
  std::map<Heading, int> ranks;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const auto match = heading_in(single_line(cells[column]));
    if (!match || (ranks.contains(match->heading) && ranks[match->heading] <= match->rank))
      continue;
    ranks[match->heading] = match->rank;
    columns.of[match->heading] = column;
  }
  return columns;
}

struct Table {
  Spreadsheet sheet{};
  Dialect dialect{};
  Columns columns{};
};

/// The dialect and the row that give the most headings.
Table table_in(std::string_view text) {
  Table best;
  for (const Dialect dialect : dialects) {
    Spreadsheet sheet = read_spreadsheet(text, dialect);
    Columns most;
    for (std::size_t row = 0; row < std::min(sheet.rows.size(), rows_above_headings); ++row) {
      if (Columns columns = columns_in(sheet.rows[row], row); columns.worth() > most.worth())
        most = std::move(columns);
    }
    if (std::pair(most.worth(), !sheet.is_cut_short) >
        std::pair(best.columns.worth(), !best.sheet.is_cut_short))
      best = {std::move(sheet), dialect, std::move(most)};
  }
  return best;
}

/// Less the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string text_of_cell(std::string_view cell) {
  std::string text = single_line(cell);
  const auto start = text.find_first_not_of('\'');
  if (start > 0 && start != std::string::npos &&
      std::string_view("=+-@").find(text[start]) != std::string_view::npos)
    text.erase(0, 1);
  return text;
}

class TableReader {
 public:
  TableReader(Table table, const std::vector<std::string>& own_qualities)
      : table_(std::move(table)), own_qualities_(&own_qualities) {}

  ArmyTable read() {
    std::vector<CounterRow> counters;
    warn_of_other_columns();
    for (row_ = table_.columns.row + 1; row_ < rows().size(); ++row_) {
      if (!is_a_counter()) continue;
      if (counters.size() == most_rows) {
        notebook_.problem(
            "",
            fmt::format("The table has over {} counters, which is more than two armies can have.",
                        most_rows));
        break;
      }
      counters.push_back(read_row(counters.empty() ? "" : counters.back().side));
    }
    if (counters.empty() && !notebook_.has_problems())
      notebook_.problem("", fmt::format("There are no counters below the headings in row {}.",
                                        table_.columns.row + 1));
    return {std::move(counters), notebook_.findings()};
  }

 private:
  const std::vector<Cells>& rows() const { return table_.sheet.rows; }
  const Cells& headings() const { return rows()[table_.columns.row]; }

  std::string text(Heading heading, std::size_t row) const {
    const auto found = table_.columns.of.find(heading);
    return found != table_.columns.of.end() && found->second < rows()[row].size()
               ? text_of_cell(rows()[row][found->second])
               : "";
  }
  std::string text(Heading heading) const { return text(heading, row_); }
  std::string value(Heading heading) const {
    std::string cell = text(heading);
    return stands_for_nothing(cell) ? "" : cell;
  }

  void problem(std::size_t column, std::string_view predicate) {
    const std::string letters = column_letters(column);
    const std::string heading = column < headings().size() ? single_line(headings()[column]) : "";
    notebook_.problem(fmt::format("{}{}", letters, row_ + 1),
                      fmt::format("Row {}, column {}{} {}", row_ + 1, letters,
                                  heading_in(heading) ? " (" + heading + ")" : "", predicate));
  }
  void problem(Heading heading, std::string_view predicate) {
    problem(table_.columns.of.at(heading), predicate);
  }
  void pass_over(std::string_view reason) {
    notebook_.warning(fmt::format("A{}", row_ + 1),
                      fmt::format("Row {} was passed over, as {}.", row_ + 1, reason));
  }

  void warn_of_other_columns() {
    row_ = table_.columns.row;
    for (std::size_t column = 0; column < headings().size(); ++column) {
      const std::string heading = single_line(headings()[column]);
      const auto match = heading_in(heading);
      const std::size_t chosen = match ? table_.columns.of.at(match->heading) : headings().size();
      if (heading.empty() || chosen == column) continue;
      if (match && fold(heading) == fold(single_line(headings()[chosen]))) {
        problem(column, fmt::format("has the same heading as column {}. Keep only one.",
                                    column_letters(chosen)));
        continue;
      }
      notebook_.warning(fmt::format("{}{}", column_letters(column), row_ + 1),
                        fmt::format("Column {}, {}, was passed over.", column_letters(column),
                                    quoted_extract(heading)));
    }
  }

  /// A stray quotation mark makes one cell of all that follows it.
  bool has_an_open_quotation() {
    const Cells& cells = rows()[row_];
    const auto has_swallowed_rows = [&](const std::string& cell) {
      const auto separators = std::ranges::count(cell, table_.dialect.separator);
      return cell.find_first_of("\r\n") != std::string::npos &&
             cell.find('"') != std::string::npos && separators > 0 &&
             separators + 1 >= std::ssize(headings());
    };
    const auto found = std::ranges::find_if(cells, has_swallowed_rows);
    const bool runs_off_the_end = table_.sheet.is_cut_short && row_ + 1 == rows().size();
    if (found == cells.end() && !runs_off_the_end) return false;
    problem(static_cast<std::size_t>(found - cells.begin()),
            "has a quotation mark that is not closed.");
    return true;
  }

  bool is_a_counter() {
    if (has_an_open_quotation()) return false;
    Cells filled;
    for (const std::string& cell : rows()[row_]) {
      if (std::string line = single_line(cell); !line.empty()) filled.push_back(std::move(line));
    }
    if (filled.empty()) return false;
    const auto is_repeated = [&](const auto& column) {
      const auto match = heading_in(text(column.first));
      return match && match->heading == column.first;
    };
    if (std::ranges::all_of(table_.columns.of, is_repeated)) return false;
    if (is_a_total(filled.front()) || is_a_total(text(Heading::name))) {
      pass_over("it is a total");
    } else if (filled.size() == 1 && table_.columns.of.size() > 1) {
      pass_over("it has only " + quoted_extract(filled.front()));
    } else {
      return true;
    }
    return false;
  }

  /// Where every number in a column ends in ".000", nothing says whether those are decimals.
  bool could_be_decimals(Heading heading, const std::string& cell) {
    const std::string ending = cell.substr(cell.size() - std::min<std::size_t>(cell.size(), 4));
    if (ending != ".000" && (ending != ",000" || table_.dialect.separator == ',')) return false;
    const auto [known, is_new] = in_doubt_.emplace(heading, true);
    for (std::size_t row = table_.columns.row + 1; is_new && row < rows().size(); ++row) {
      const std::string other = text(heading, row);
      if (whole_number_in(other) && !other.ends_with(ending)) known->second = false;
    }
    return known->second;
  }

  std::optional<int> number(Heading heading) {
    const std::string cell = value(heading);
    const auto found = whole_number_in(cell);
    if (!cell.empty() && !found) {
      problem(heading, fmt::format("has {}, which must be a whole number.", quoted_extract(cell)));
    } else if (found && could_be_decimals(heading, cell)) {
      problem(heading, fmt::format("has {}, which could be {} or {}. Write it as one of those.",
                                   quoted_extract(cell), *found, *found / 1000));
    }
    return found;
  }

  template <class Sense>
  auto choice(Heading heading, Sense sense_of, std::string_view choices) {
    const std::string cell = value(heading);
    const auto found = sense_of(cell);
    if (!cell.empty() && !found)
      problem(heading, fmt::format("has {}, which must be {}.", quoted_extract(cell), choices));
    return found.value_or(typename decltype(found)::value_type{});
  }

  std::string quality() {
    const std::string cell = fold(value(Heading::quality));
    for (const std::string& own : *own_qualities_) {
      if (own == cell || own == cell + 's') return own;
    }
    return choice(Heading::quality, quality_in,
                  own_qualities_->empty() ? "raw, trained, veteran or elite"
                                          : list_in_words(*own_qualities_, "or"));
  }

  /// Cells that were merged down a side's rows are saved as one and then blanks.
  CounterRow read_row(const std::string& side_above) {
    const auto is_filled = [](const std::string& cell) { return !single_line(cell).empty(); };
    const Cells& cells = rows()[row_];
    for (std::size_t column = headings().size(); column < cells.size(); ++column) {
      if (!is_filled(cells[column]) || table_.dialect.separator == '\t') continue;
      problem(
          column,
          fmt::format(
              "is beyond the last heading. If a cell has “{}” in it, put it in quotation marks.",
              table_.dialect.separator));
      break;
    }
    const std::vector<std::string> places = places_listed_in(value(Heading::at));
    CounterRow counter{
        text(Heading::side),
        text(Heading::id),
        text(Heading::name),
        choice(Heading::kind, kind_in, "infantry, cavalry, artillery, ship, leader or decoy"),
        number(Heading::strength),
        quality(),
        number(Heading::speed),
        number(Heading::sight),
        choice(Heading::scout, yes_or_no_in, "yes or no"),
        {},
        number(Heading::arrives),
        value(Heading::group),
        value(Heading::note)};
    if (!places.empty())
      counter.at = RawJson{places.size() == 1 ? to_json(places[0]) : to_json(places)};
    if (counter.side.empty()) counter.side = side_above;
    if (counter.name.empty()) problem(Heading::name, "is empty. Every counter needs a name.");
    return counter;
  }

  Table table_;
  const std::vector<std::string>* own_qualities_;
  std::size_t row_ = 0;
  std::map<Heading, bool> in_doubt_;
  Notebook notebook_;
};

ArmyTable unreadable(std::string reason) { return {{}, {.problems = {{"", std::move(reason)}}}}; }

}  // namespace

ArmyTable read_army_table(std::string_view text, const std::vector<std::string>& own_qualities) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.size() > limits::draft_bytes)
    return unreadable(fmt::format("The table is over the limit of {} MiB.",
                                  limits::draft_bytes / limits::mebibyte));
  if (valid_utf8(text) != text || text.find('\0') != std::string_view::npos)
    return unreadable(
        "This is not text in UTF-8. In your spreadsheet, save it as “CSV UTF-8”, or copy the cells "
        "and paste them.");
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  Table table = table_in(text);
  if (table.columns.worth() == 0)
    return unreadable(
        fmt::format("None of the first {} rows has the headings. One column must be headed Name, "
                    "Unit or Regiment, and others might be Side, Type, Figures and Location.",
                    rows_above_headings));
  return TableReader(std::move(table), own_qualities).read();
}

}  // namespace sealed
