#include "library/armies/army_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "engine/orders/words.hpp"
#include "library/armies/table.hpp"
#include "library/armies/words.hpp"
#include "protocol/limits.hpp"

namespace sealed::armies {
namespace {

std::string as_json(const Field& field, const std::string& value) {
  if (field.sort == Sort::flag && value == "yes") return "true";
  if (const auto number = to_integer(value); field.sort == Sort::number && number >= 0)
    return to_json(*number);
  if (field.sort != Sort::places) return to_json(value);
  const std::vector<std::string> places = places_listed_in(value);
  return places.size() == 1 ? to_json(places[0]) : to_json(places);
}

Counter counter_of(const Recruit& recruit, const Table& table) {
  Counter counter;
  for (const Field& field : fields()) {
    const std::string value = recruit[std::string(field.id)];
    const bool is_usual = value.empty() || (field.sort == Sort::flag && value == "no");
    if (!is_usual && field.id != "guns" && table.can_have(field.id))
      counter.emplace(field.id, RawJson{as_json(field, value)});
  }
  return counter;
}

Reading no_reading(Finding trouble) {
  return {.trouble = trouble, .findings = {.problems = {trouble}}};
}

}  // namespace

std::string Recruit::operator[](const std::string& field) const {
  const auto found = values.find(field);
  return found == values.end() ? "" : found->second;
}

bool Table::can_have(std::string_view field) const {
  return request.fields.empty() ||
         std::ranges::count(request.fields, field == "guns" ? "strength" : field) > 0;
}

const ColumnRead* Table::column_for(std::string_view field) const {
  const auto found = std::ranges::find(columns, field, &ColumnRead::field);
  return found == columns.end() ? nullptr : &*found;
}

std::string Table::own(std::size_t row, std::string_view field) const {
  const ColumnRead* column = column_for(field);
  return column == nullptr ? "" : grid.own(row, column->index);
}

std::string Table::where(std::size_t row, const ColumnRead& column) const {
  return fmt::format("Row {}, column {}{}", row + 1, column.letter,
                     heading_in(column.heading) ? " (" + column.heading + ")" : "");
}

std::optional<std::size_t> Table::side_called(std::string_view text) const {
  const std::string whole = spelling_of(text);
  const std::string bare = request.sides.empty() ? "" : spelling_of(side_named(text));
  for (const bool loosely : {false, true}) {
    for (std::size_t side = 0; side < request.sides.size(); ++side) {
      const std::string& name = request.sides[side].name;
      const std::string own = spelling_of(loosely ? side_named(name) : name);
      if (own == whole || (loosely && (own == bare || own == bare + 's' || own + 's' == bare)))
        return side;
    }
  }
  return std::nullopt;
}

std::vector<Counter> Reading::counters() const {
  std::vector<Counter> all;
  for (const RowRead& row : rows) {
    if (row.role == Role::counter) all.push_back(row.counter);
  }
  return all;
}

Reading read_army(const ReadingRequest& request) {
  if (request.sheet.trouble) return no_reading(*request.sheet.trouble);
  Table table{request};
  read_columns(table);
  read_rows(table);
  if (table.recruits.size() > limits::counters_in_a_sheet) {
    return no_reading(
        {"", fmt::format("The table has over {} counters, which is more than two armies can have.",
                         limits::counters_in_a_sheet)});
  }
  read_cells(table);
  count_guns(table);
  ask_of_speeds(table);
  std::vector<std::string> sides = take_sides(table);
  name_groups(table);
  auto recruit = table.recruits.begin();
  for (RowRead& row : table.rows) {
    if (row.role != Role::counter) continue;
    row.counter = counter_of(*recruit, table);
    row.asked = std::move((recruit++)->asked);
  }
  Notebook& notebook = table.interview.notebook();
  if (table.recruits.empty() && !notebook.has_problems())
    notebook.problem(
        "", fmt::format("There are no counters below the headings in row {}.", table.body));
  return {.columns = std::move(table.columns),
          .rows = std::move(table.rows),
          .questions = table.interview.take_questions(),
          .roles = role_choices(),
          .sides = std::move(sides),
          .findings = notebook.findings()};
}

}  // namespace sealed::armies
