#include "library/armies/blanks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

/// How many cells have blanks below them. None counts if the column says a thing twice running,
/// since its author does then write it in every row.
int count_runs(const Table& table, const ColumnRead* column) {
  if (column == nullptr || table.grid.has_merges_in(column->index)) return 0;
  int runs = 0;
  std::string above;
  for (const Recruit& recruit : table.recruits) {
    const std::string& cell = table.grid.own(recruit.row, column->index);
    if (!cell.empty() && cell == above) return 0;
    runs += cell.empty() && !above.empty() ? 1 : 0;
    above = cell;
  }
  return runs;
}

Question ask_of_blanks(Table& table, const ColumnRead& column, const Field& field,
                       std::size_t row) {
  const int runs = count_runs(table, &column);
  const bool is_a_heading = field.sort == Sort::group || field.sort == Sort::places;
  const bool sides_run_down = count_runs(table, table.column_for("side")) > 0;
  const bool is_likely = field.sort == Sort::side || (field.sort == Sort::group && runs > 1) ||
                         (is_a_heading && runs > 0 && sides_run_down);
  const bool is_possible = runs > (is_a_heading ? 0 : 1);
  const std::string name = column.heading.empty() ? column.letter : quoted_extract(column.heading);
  const std::string warning =
      fmt::format("Blanks in column {} were {}.", name,
                  is_likely ? "taken for the same as the cell above"
                            : "left blank, though they may once have been merged cells");
  return table.interview.ask(
      {"blanks/" + column.letter,
       fmt::format("What does a blank mean in the column {}?", name),
       is_likely     ? Standing::guessed
       : is_possible ? Standing::open
                     : Standing::known,
       is_likely ? "above" : "blank",
       {{"above", "The same as the cell above"}, {"blank", "Nothing"}}},
      {cell_name(row, column.index),
       (is_likely || is_possible) && field.sort != Sort::side ? warning : ""});
}

/// Whether something higher than this column begins at the recruit.
bool begins_afresh(const Table& table, const ColumnRead& column, std::size_t number) {
  const Recruit& recruit = table.recruits[number];
  const Recruit& last = table.recruits[number - 1];
  if (column.field == "side") return !recruit["side"].empty();
  if (fold(recruit["side"]) != fold(last["side"])) return true;
  return column.field == "group" && recruit.formations != last.formations;
}

}  // namespace

std::vector<CellRead> cells_in(Table& table, const ColumnRead& column) {
  const Field& field = *field_called(column.field);
  std::vector<CellRead> cells;
  std::optional<Question> blanks;
  std::string above;
  for (const Recruit& recruit : table.recruits) {
    CellRead cell{table.grid.at(recruit.row, column.index)};
    if (is_a_ditto(cell.text) && !cells.empty()) cell.text = cells.back().text;
    if (!cells.empty() && begins_afresh(table, column, cells.size())) above.clear();
    if (!cell.text.empty()) {
      above = cell.text;
    } else if (field.runs_down && !above.empty()) {
      if (!blanks) blanks = ask_of_blanks(table, column, field, recruit.row);
      cell = {blanks->answer == "above" ? above : "", blanks->id};
    }
    cells.push_back(std::move(cell));
  }
  return cells;
}

}  // namespace sealed::armies
