#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "library/armies/table.hpp"
#include "library/armies/words.hpp"
#include "protocol/limits.hpp"

namespace sealed::armies {
namespace {

struct Verdict {
  Role role = Role::counter;
  Standing standing = Standing::known;
  /// For a program: the end of "Row 4 was passed over, as", or else why it is refused.
  std::string reason{};
  std::string refusal{};
};

/// The cell that says what the row is, if it is no counter.
std::string label_of(const Table& table, std::size_t row) {
  const std::vector<std::size_t> filled = table.grid.filled(row);
  const ColumnRead* sides = table.column_for("side");
  const bool begins_with_a_side = sides != nullptr && filled[0] == sides->index &&
                                  filled.size() > 1 &&
                                  !whole_number_in(table.grid.own(row, filled[1])) &&
                                  !formation_level_in(table.grid.own(row, filled[0]));
  return table.grid.own(row, filled[begins_with_a_side ? 1 : 0]);
}

std::optional<Role> role_by_words(const Table& table, const std::string& label) {
  if (table.side_called(label)) return Role::side;
  if (formation_level_in(label)) return Role::group;
  if (side_in(label)) return Role::side;
  const auto kind = kind_in(label);
  return kind && kind->is_the_whole && !is_only_a_size(*kind) ? std::optional(Role::kind)
                                                              : std::nullopt;
}

bool repeats_the_headings(const Table& table, std::size_t row) {
  const auto is_the_same = [&](const ColumnRead& column) {
    const std::string& cell = table.grid.own(row, column.index);
    const auto match = heading_in(cell);
    return column.field.empty() || cell.empty() || cell == column.heading ||
           (match && match->field->id == column.field);
  };
  return table.body > 0 && !table.own(row, "name").empty() &&
         (table.grid.filled(row).size() > 1 || table.columns.size() == 1) &&
         std::ranges::all_of(table.columns, is_the_same);
}

/// A brigade's own row may have the sum of its regiments, which would then be counted twice.
bool sums_the_rows_below(const Table& table, std::size_t row) {
  constexpr std::size_t most_below = 100;
  const auto level = formation_level_in(table.own(row, "name"));
  const auto total = whole_number_in(table.own(row, "strength"));
  std::int64_t sum = 0;
  int count = 0;
  for (std::size_t below = row + 1; level && total && below < row + most_below; ++below) {
    const auto own_level = formation_level_in(table.own(below, "name"));
    if (own_level && own_level <= level) break;
    const int strength = own_level ? 0 : whole_number_in(table.own(below, "strength")).value_or(0);
    count += strength > 0 ? 1 : 0;
    sum += strength;
    if (sum >= *total) break;
  }
  return count > 1 && sum == *total;
}

bool has_a_counters_cells(const Table& table, std::size_t row) {
  return std::ranges::any_of(table.columns, [&](const ColumnRead& column) {
    const std::string& cell = table.grid.own(row, column.index);
    if (column.field == "kind") return kind_in(cell).has_value() && !formation_level_in(cell);
    return is_one_of(column.field, {"strength", "guns"}) && whole_number_in(cell);
  });
}

Verdict judge_a_lone_cell(const Table& table, std::size_t row, const std::string& label) {
  if (const auto role = role_by_words(table, label)) return {*role, Standing::guessed};
  const ColumnRead* names = table.column_for("name");
  const bool is_a_name = !table.own(row, "name").empty();
  const bool is_in_a_merge = std::ranges::any_of(table.columns, [&](const ColumnRead& column) {
    return &column != names && table.grid.is_covered(row, column.index);
  });
  const bool needs_no_more = table.column_for("strength") == nullptr;
  if (is_a_name && (is_in_a_merge || needs_no_more || kind_in_a_name(label, false))) return {};
  if (!table.own(row, "group").empty()) return {Role::group, Standing::guessed};
  return {Role::nothing, Standing::open, "it has only " + quoted_extract(label)};
}

Verdict judge_row(const Table& table, std::size_t row) {
  const std::string label = label_of(table, row);
  const std::vector<std::size_t> filled = table.grid.filled(row);
  const ColumnRead* names = table.column_for("name");
  const std::string name = names == nullptr ? "" : table.grid.at(row, names->index);
  const bool is_a_rule = std::ranges::all_of(filled, [&](std::size_t column) {
    return table.grid.own(row, column).find_first_not_of("-=_: ") == std::string::npos;
  });
  if (is_a_rule || repeats_the_headings(table, row)) return {Role::nothing};
  if (is_a_total(table.grid.own(row, filled[0])) || is_a_total(label) || is_a_total(name))
    return {Role::nothing, Standing::guessed, "it is a total"};
  const auto meant =
      std::ranges::count_if(table.columns, [](auto& each) { return !each.field.empty(); });
  if (names == nullptr || meant == 1) return {};
  if (filled.size() == 1) return judge_a_lone_cell(table, row, label);
  if (sums_the_rows_below(table, row)) return {Role::group, Standing::guessed};
  const auto role = role_by_words(table, label);
  if (name.empty() && (role || !table.own(row, "group").empty()) && table.own(row, "kind").empty())
    return {role.value_or(Role::group), Standing::guessed};
  if (role && role != Role::kind && label == name && !has_a_counters_cells(table, row) &&
      table.column_for("strength") != nullptr && table.own(row, "strength").empty())
    return {*role, Standing::guessed};
  if (!name.empty()) return {};
  return {Role::nothing, Standing::open, "",
          table.where(row, *names) + " is empty. Every counter needs a name."};
}

/// Above the headings, "Our army, 1643" is a title, unless another army follows.
Verdict judge_a_title(const Table& table, std::size_t row, bool another_side_follows) {
  const std::string label = label_of(table, row);
  const auto role = table.grid.filled(row).size() == 1 ? role_by_words(table, label) : std::nullopt;
  const bool is_a_side =
      role == Role::side && table.column_for("side") == nullptr &&
      (another_side_follows || names_a_nation(label) || table.side_called(label));
  const bool is_a_group = role == Role::group && table.column_for("group") == nullptr;
  return is_a_side || is_a_group ? Verdict{*role, Standing::guessed} : Verdict{Role::nothing};
}

Role ask_of_row(Table& table, std::size_t row, const Verdict& verdict) {
  const std::string id = fmt::format("row/{}", row + 1);
  if (verdict.standing == Standing::known && table.interview.answer_to(id).empty())
    return verdict.role;
  const std::string label = quoted_extract(label_of(table, row));
  const Unasked unasked{
      cell_name(row, verdict.refusal.empty() ? 0 : table.column_for("name")->index),
      verdict.role == Role::nothing
          ? fmt::format("Row {} was passed over, as {}.", row + 1, verdict.reason)
          : fmt::format("Row {}, {}, was taken for the {} of the rows below.", row + 1, label,
                        name_of(verdict.role)),
      verdict.refusal};
  const Question asked =
      table.interview.ask({id, fmt::format("What is row {}, {}?", row + 1, label), verdict.standing,
                           std::string(name_of(verdict.role)), role_choices()},
                          verdict.standing == Standing::known ? Unasked{} : unasked);
  return enum_named<Role>(asked.answer).value();
}

/// The rows that head the one in hand.
class Outline {
 public:
  void head(const Table& table, std::size_t row, Role role) {
    const std::string label = label_of(table, row);
    const std::string side = table.own(row, "side");
    if (role == Role::side || (!side.empty() && side != label)) {
      turn_to(side.empty() || side == label ? side_named(label) : side);
      side_row_ = row;
      if (role == Role::side) heads_.clear();
    }
    if (role == Role::side) return;
    const auto kind = std::ranges::find(heads_, Role::kind, &Head::role);
    const int kinds_level = kind != heads_.end() ? kind->level : heads_.empty() ? 0 : 4;
    const int level = role == Role::kind ? kinds_level : formation_level_in(label).value_or(3);
    std::erase_if(heads_, [&](const Head& each) { return each.level >= level; });
    heads_.push_back({role, level, label.substr(0, label.find_last_not_of(": ") + 1), row});
    is_fresh_ = true;
  }

  Recruit enlist(const Table& table, std::size_t row) {
    const std::string own_side = table.own(row, "side");
    if (!own_side.empty() && !is_a_ditto(own_side)) {
      if (!is_fresh_) turn_to(own_side);
      side_ = own_side;
      side_row_.reset();
    }
    is_fresh_ = false;
    Recruit recruit{row};
    if (side_row_) {
      recruit.values["side"] = side_;
      recruit.asked["side"] = fmt::format("row/{}", *side_row_ + 1);
    }
    for (const Head& each : heads_) {
      recruit.asked[std::string(name_of(each.role))] = fmt::format("row/{}", each.row + 1);
      if (each.role == Role::group) recruit.formations.push_back(each.label);
      if (each.role == Role::kind) recruit.kind_above = each.label;
    }
    return recruit;
  }

 private:
  struct Head {
    Role role;
    int level;
    std::string label;
    std::size_t row;
  };

  void turn_to(const std::string& side) {
    if (fold(side) != fold(side_)) heads_.clear();
    side_ = side;
  }

  std::vector<Head> heads_;
  std::string side_;
  /// Empty if the side is in its own column.
  std::optional<std::size_t> side_row_;
  /// No counter has come since the last heading.
  bool is_fresh_ = false;
};

}  // namespace

std::vector<Choice> role_choices() {
  return {{"counter", "Counter"},
          {"side", "Side heading"},
          {"group", "Group heading"},
          {"kind", "Arm heading"},
          {"nothing", "Pass it over"}};
}

void read_rows(Table& table) {
  std::map<std::size_t, Verdict> verdicts;
  std::size_t counters = 0;
  for (std::size_t row = table.body;
       row < table.grid.height() && counters <= limits::counters_in_a_sheet; ++row) {
    if (table.grid.filled(row).empty()) continue;
    counters += (verdicts[row] = judge_row(table, row)).role == Role::counter ? 1U : 0U;
  }
  const bool has_sides =
      std::ranges::any_of(verdicts, [](auto& each) { return each.second.role == Role::side; });
  for (std::size_t row = 0; row < table.headings; ++row) {
    if (!table.grid.filled(row).empty()) verdicts[row] = judge_a_title(table, row, has_sides);
  }
  Outline outline;
  for (const auto& [row, verdict] : verdicts) {
    const Role role = ask_of_row(table, row, verdict);
    table.rows.push_back({row, role});
    if (role == Role::counter) {
      table.recruits.push_back(outline.enlist(table, row));
    } else if (role != Role::nothing) {
      outline.head(table, row, role);
    }
  }
}

}  // namespace sealed::armies
