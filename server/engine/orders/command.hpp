#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_traits.hpp"
#include "base/result.hpp"
#include "engine/orders/prompt.hpp"

namespace sealed {

/// What was written in one field.
struct Argument {
  static constexpr bool sparse = true;
  /// The ids of the names or the square.
  std::vector<std::string> ids{};
  std::optional<int> number{};
  std::optional<Point> point{};
  /// "all" was written. The ids are filled in once the form is known.
  bool all = false;
  /// Those named after "except". The parser takes them out of the ids, and leaves this empty.
  std::vector<std::string> except{};
  /// With dice, how many sides each has. The `number` is then how many there are.
  std::optional<int> sides{};
};
BOOST_DESCRIBE_STRUCT(Argument, (), (ids, number, point, sides))

/// One line of an order.
struct Command {
  std::string verb;
  std::map<std::string, Argument, std::less<>> arguments{};
  /// Where it stood in the text, from 1.
  int line = 0;

  bool has(std::string_view field) const { return arguments.contains(field); }
  /// These throw if the field was left out.
  const Argument& at(const std::string& field) const { return arguments.at(field); }
  const std::string& id(const std::string& field) const { return at(field).ids.at(0); }
  const std::vector<std::string>& ids(const std::string& field) const { return at(field).ids; }
  int number(const std::string& field) const { return at(field).number.value(); }
};
BOOST_DESCRIBE_STRUCT(Command, (), (verb, arguments))

using Commands = std::vector<Command>;

/// Why an order cannot be accepted, in words for the player.
struct Refusal {
  std::string reason;
  /// The line at fault, or 0 for the order as a whole.
  int line = 0;
};

template <class T>
using Checked = Result<T, Refusal>;

}  // namespace sealed
