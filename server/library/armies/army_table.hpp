#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "library/armies/interview.hpp"
#include "library/sheets/sheet.hpp"

namespace sealed::armies {

struct SideAtHand {
  static constexpr bool sparse = true;
  std::string name{};
  /// It has neither counters nor a name of its author's, so it can take one from the sheet.
  bool spare = false;
};
BOOST_DESCRIBE_STRUCT(SideAtHand, (), (name, spare))

struct ReadingRequest {
  static constexpr bool sparse = true;
  Sheet sheet{};
  Answers answers{};
  /// With none, sides are as the sheet has them.
  std::vector<SideAtHand> sides{};
  /// For a game that has only some of a campaign's fields, or its own words for two of them.
  std::vector<std::string> fields{};
  std::vector<std::string> kinds{};
  std::vector<std::string> qualities{};
};
BOOST_DESCRIBE_STRUCT(ReadingRequest, (), (sheet, answers, sides, fields, kinds, qualities))

/// As a campaign's file has it. Whether it makes sense there is for that file's check.
using Counter = std::map<std::string, RawJson>;

/// What a row is. The middle three head the rows below.
enum class Role : std::uint8_t { counter, side, group, kind, nothing };
BOOST_DESCRIBE_ENUM(Role, counter, side, group, kind, nothing)

struct ColumnRead {
  /// Counted from 0, as a row's is.
  std::size_t index = 0;
  std::string letter;
  std::string heading;
  /// Empty if it is passed over.
  std::string field{};
};
BOOST_DESCRIBE_STRUCT(ColumnRead, (), (index, letter, heading, field))

struct RowRead {
  std::size_t index = 0;
  Role role = Role::counter;
  /// A word that is not understood is kept as it was written, so that the check will speak of it.
  Counter counter{};
  /// By field, the id of the question on which it hangs.
  std::map<std::string, std::string> asked{};
};
BOOST_DESCRIBE_STRUCT(RowRead, (), (index, role, counter, asked))

struct Reading {
  std::vector<ColumnRead> columns{};
  /// Those that have anything in them, but for the headings.
  std::vector<RowRead> rows{};
  std::vector<Question> questions{};
  /// The answers to "row/N", which can be given for any row.
  std::vector<Choice> roles{};
  /// What the sides are to be called.
  std::vector<std::string> sides{};
  /// Why there is no reading.
  std::optional<Finding> trouble{};
  /// For a program, in place of the questions. A path is a cell, such as "C4".
  Findings findings{};

  std::vector<Counter> counters() const;
};
BOOST_DESCRIBE_STRUCT(Reading, (), (columns, rows, questions, roles, sides))

/// Reads a sheet as an army. All that is in doubt is a question, and never a refusal.
Reading read_army(const ReadingRequest& request);

}  // namespace sealed::armies
