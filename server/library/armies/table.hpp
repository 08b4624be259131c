#pragma once

#include <optional>
#include <string>
#include <vector>

#include "library/armies/army_table.hpp"
#include "library/armies/fields.hpp"
#include "library/armies/grid.hpp"

// The steps of reading an army, in their order.

namespace sealed::armies {

/// A counter while it is being read.
struct Recruit {
  std::size_t row = 0;
  /// By field. A number is in plain digits.
  std::map<std::string, std::string> values{};
  std::map<std::string, std::string> asked{};
  /// Those that it is in, the highest first.
  std::vector<std::string> formations{};
  /// What the nearest row that heads it says of its arm.
  std::string kind_above{};

  std::string operator[](const std::string& field) const;
};

struct Table {
  const ReadingRequest& request;
  Grid grid{request.sheet};
  Interview interview{request.answers};
  /// The headings are in the rows from the first of these up to the second.
  std::size_t headings = 0;
  std::size_t body = 0;
  std::vector<ColumnRead> columns{};
  std::vector<RowRead> rows{};
  std::vector<Recruit> recruits{};

  bool can_have(std::string_view field) const;
  /// The first that has this meaning.
  const ColumnRead* column_for(std::string_view field) const;
  /// Empty if there is no such column.
  std::string own(std::size_t row, std::string_view field) const;
  /// "Row 4, column B (Figures)"
  std::string where(std::size_t row, const ColumnRead& column) const;
  /// The side in the request that the text names, if any does.
  std::optional<std::size_t> side_called(std::string_view text) const;
};

/// Finds the headings, and what each column means.
void read_columns(Table& table);
std::vector<Choice> role_choices();
/// Tells counters from totals and from rows that head others, and makes a recruit of each.
void read_rows(Table& table);
/// Reads each recruit's cells, with those above that stand for them.
void read_cells(Table& table);
/// Gives each recruit's guns a strength.
void count_guns(Table& table);
/// Where no column has them, asks once for each arm.
void ask_of_speeds(Table& table);
/// Puts each recruit on one of the two sides, and returns their names.
std::vector<std::string> take_sides(Table& table);
/// Gives each recruit the name of one of its formations, which no other of its side has.
void name_groups(Table& table);

}  // namespace sealed::armies
