#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "library/armies/table.hpp"
#include "library/armies/words.hpp"

namespace sealed::armies {
namespace {

std::size_t count_numbers(const Grid& grid, std::size_t row) {
  return static_cast<std::size_t>(std::ranges::count_if(grid.filled(row), [&](std::size_t column) {
    return whole_number_in(grid.own(row, column)).has_value();
  }));
}

/// Headings that are not known are still the first wide row, if it has no numbers and others have.
std::optional<std::size_t> row_of_strange_headings(const Grid& grid) {
  std::optional<std::size_t> first;
  for (std::size_t row = 0; row < std::min(grid.height(), Grid::rows_above_headings); ++row) {
    if (grid.filled(row).size() < 2) continue;
    if (count_numbers(grid, row) > 0) {
      return first && grid.filled(*first).size() >= grid.filled(row).size() ? first : std::nullopt;
    }
    if (!first || grid.filled(row).size() > grid.filled(*first).size()) first = row;
  }
  return std::nullopt;
}

/// As "Men" and "Guns" may be under "Strength".
bool divides_the_headings(const Grid& grid, std::size_t row) {
  const std::vector<std::size_t> lower = grid.filled(row);
  const std::vector<std::size_t> upper = grid.filled(row - 1);
  return lower.size() > 1 && upper.size() > 1 && lower.front() > upper.front() &&
         grid.count_headings(row) > 0 && count_numbers(grid, row) == 0 &&
         std::ranges::any_of(lower, [&](std::size_t at) { return grid.own(row - 1, at).empty(); });
}

void find_headings(Table& table) {
  const Grid& grid = table.grid;
  const auto known = grid.row_of_headings();
  auto row = known ? known : row_of_strange_headings(grid);
  if (known > 0U && divides_the_headings(grid, *known) && grid.count_headings(*known - 1) > 0)
    --*row;
  Question question{"headings",
                    "Which row has the headings?",
                    known ? Standing::known : Standing::guessed,
                    std::to_string(row ? *row + 1 : 0),
                    {{"0", "There are none"}}};
  for (std::size_t each = 0; each < std::min(grid.height(), Grid::rows_above_headings); ++each) {
    if (const auto filled = grid.filled(each); !filled.empty())
      question.choices.push_back(
          {std::to_string(each + 1),
           fmt::format("Row {}, {}", each + 1, quoted_extract(grid.own(each, filled.front())))});
  }
  table.body = std::stoul(table.interview.ask(std::move(question)).answer);
  table.headings = table.body == 0 ? 0 : table.body - 1;
  if (table.body > 0 && divides_the_headings(grid, table.body)) ++table.body;
}

/// What is in a column, below the headings.
struct Contents {
  std::size_t cells = 0;
  std::size_t numbers = 0;
  std::size_t kinds = 0;
  std::size_t qualities = 0;
  std::size_t sides = 0;
  bool counts_the_rows = true;
  std::set<std::string> texts{};

  bool is_mostly(std::size_t some) const { return some * 3 >= cells * 2 && some > 0; }
};

Contents contents_of(const Table& table, std::size_t column) {
  constexpr std::size_t sample = 60;
  Contents contents;
  for (std::size_t row = table.body; row < table.grid.height() && contents.cells < sample; ++row) {
    const std::string& cell = table.grid.own(row, column);
    if (cell.empty()) continue;
    ++contents.cells;
    const auto number = whole_number_in(cell);
    contents.counts_the_rows =
        contents.counts_the_rows && number == static_cast<int>(contents.cells);
    if (number) {
      ++contents.numbers;
      continue;
    }
    contents.texts.insert(cell);
    contents.kinds += kind_in(cell).value_or(Sense{}).is_the_whole ? 1U : 0U;
    contents.qualities += quality_in(cell).value_or(Sense{}).is_the_whole ? 1U : 0U;
    contents.sides += names_a_nation(cell) && side_in(cell) ? 1U : 0U;
  }
  return contents;
}

/// A reason to give a column a meaning. The strongest are heard first.
struct Claim {
  enum Ground : std::uint8_t { answer, heading, names, contents, loose_heading, far_fetched };
  Ground ground;
  int rank;
  std::size_t column;
  std::string_view field;

  auto operator<=>(const Claim&) const = default;
};

class Claims {
 public:
  explicit Claims(const Table& table) : table_(&table) {}

  void hear(std::size_t column, const Contents& contents) {
    const ColumnRead& read = table_->columns[column];
    const std::string answer = table_->interview.answer_to("column/" + read.letter);
    if (const Field* field = field_called(answer); field != nullptr || answer == "nothing")
      all_.push_back({Claim::answer, 0, column, field == nullptr ? "" : field->id});
    const auto match = likely_heading_in(read.heading);
    if (match && match->firmness == HeadingMatch::sure && !is_a_list_of_names(*match, contents)) {
      all_.push_back({Claim::heading, match->rank, column, match->field->id});
      return;
    }
    if (match)
      all_.push_back(
          {match->firmness == HeadingMatch::far_fetched ? Claim::far_fetched : Claim::loose_heading,
           match->rank, column, match->field->id});
    hear_contents(column, contents, match && match->field->sort == Sort::group);
  }

  /// For each column, the claim that holds.
  std::vector<std::optional<Claim>> settle() {
    std::ranges::sort(all_);
    std::vector<std::optional<Claim>> settled(table_->columns.size());
    std::set<std::string_view> taken;
    for (const Claim& claim : all_) {
      const Field* field = field_called(claim.field);
      const bool is_free =
          field == nullptr || field->takes_many_columns() || !taken.contains(field->id);
      if (settled[claim.column] || !is_free) continue;
      settled[claim.column] = claim;
      taken.insert(claim.field);
    }
    return settled;
  }

 private:
  /// Where no column is headed as the names, the counters may be the brigades themselves.
  bool is_a_list_of_names(const HeadingMatch& match, const Contents& contents) const {
    return match.field->sort == Sort::group && contents.is_mostly(contents.texts.size()) &&
           !has_heading_for_names();
  }

  bool has_heading_for_names() const {
    return std::ranges::any_of(table_->columns, [](const ColumnRead& each) {
      const auto match = heading_in(each.heading);
      return match && match->field->id == "name";
    });
  }

  void hear_contents(std::size_t column, const Contents& contents, bool has_formations) {
    // Brigades come before their commanders, though two may be called alike.
    const std::size_t names = has_formations ? 2 * contents.cells + 1 : 2 * contents.texts.size();
    const auto claim = [&](std::string_view field, std::size_t count) {
      if (contents.is_mostly(count))
        all_.push_back({Claim::contents, -static_cast<int>(count), column, field});
    };
    if (!has_heading_for_names() && contents.texts.size() > contents.numbers &&
        !contents.is_mostly(contents.sides))
      all_.push_back({Claim::names, -static_cast<int>(names), column, "name"});
    claim("side", contents.sides);
    claim("kind", contents.kinds);
    claim("quality", contents.qualities);
    if (table_->body == 0 && !contents.counts_the_rows) claim("strength", contents.numbers);
  }

  const Table* table_;
  std::vector<Claim> all_;
};

Unasked remark_on_passing_over(const Table& table, const ColumnRead& column) {
  const std::string cell = cell_name(table.headings, column.index);
  const std::string& separator = table.request.sheet.separator;
  for (const ColumnRead& other : table.columns) {
    if (!other.field.empty() && !column.heading.empty() &&
        fold(other.heading) == fold(column.heading))
      return {cell, "",
              fmt::format("{} has the same heading as column {}. Keep only one.",
                          table.where(table.headings, column), other.letter)};
  }
  const bool is_beyond = std::ranges::none_of(table.columns, [&](const ColumnRead& other) {
    return other.index >= column.index && !other.heading.empty();
  });
  if (!is_beyond || table.body == 0 || is_one_of(separator, {"", "\t"})) {
    return {cell,
            fmt::format("Column {}{} was passed over.", column.letter,
                        column.heading.empty() ? "" : ", " + quoted_extract(column.heading) + ",")};
  }
  std::size_t row = table.body;
  while (table.grid.own(row, column.index).empty()) ++row;
  return {cell_name(row, column.index), "",
          fmt::format("{} is beyond the last heading. If a cell has “{}” in it, put it in "
                      "quotation marks.",
                      table.where(row, column), separator)};
}

void ask_of_column(Table& table, const ColumnRead& column, const std::optional<Claim>& claim,
                   bool is_empty) {
  Question question{"column/" + column.letter,
                    column.heading.empty()
                        ? fmt::format("What is in column {}?", column.letter)
                        : fmt::format("What is in the column {}?", quoted_extract(column.heading)),
                    Standing::guessed, column.field.empty() ? "nothing" : column.field};
  for (const Field& field : fields()) {
    if (table.can_have(field.id))
      question.choices.push_back({std::string(field.id), std::string(field.label)});
  }
  question.choices.push_back({"nothing", "Pass it over"});
  if (!claim && !heading_in(column.heading)) question.standing = Standing::open;
  if (is_empty || (claim && claim->ground == Claim::heading)) question.standing = Standing::known;
  Unasked unasked;
  if (column.field.empty()) {
    unasked = remark_on_passing_over(table, column);
  } else if (claim->ground == Claim::contents || claim->ground == Claim::far_fetched) {
    unasked = {cell_name(table.headings, column.index),
               fmt::format("Column {} was taken for “{}”.", column.letter, column.field)};
  }
  table.interview.ask(std::move(question), unasked);
}

}  // namespace

void read_columns(Table& table) {
  find_headings(table);
  std::vector<Contents> contents;
  for (std::size_t index = 0; index < table.grid.width(); ++index) {
    std::string heading = table.body == 0 ? "" : table.grid.own(table.body - 1, index);
    if (table.body > table.headings + 1 && !heading_in(heading) &&
        !table.grid.own(table.headings, index).empty())
      heading = table.grid.own(table.headings, index);
    Contents found = contents_of(table, index);
    if (heading.empty() && found.cells == 0) continue;
    table.columns.push_back({index, column_letters(index), std::move(heading)});
    contents.push_back(std::move(found));
  }
  Claims claims(table);
  for (std::size_t column = 0; column < contents.size(); ++column)
    claims.hear(column, contents[column]);
  const auto settled = claims.settle();
  bool has_names = false;
  for (std::size_t column = 0; column < settled.size(); ++column) {
    const auto& claim = settled[column];
    if (claim && table.can_have(claim->field)) table.columns[column].field = claim->field;
    has_names = has_names || (claim && claim->field == "name" && claim->ground != Claim::names);
  }
  if (!has_names) {
    table.interview.notebook().problem(
        "", fmt::format("None of the first {} rows has the headings. One column must be headed "
                        "Name, Unit or Regiment, and others might be Side, Type, Figures and "
                        "Location.",
                        Grid::rows_above_headings));
  }
  for (std::size_t column = 0; column < settled.size(); ++column)
    ask_of_column(table, table.columns[column], settled[column], contents[column].cells == 0);
}

}  // namespace sealed::armies
