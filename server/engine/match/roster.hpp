#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules/ruleset.hpp"

namespace sealed {

/// In a list, it stands for all that the list can have.
inline constexpr const char* all_of_them = "all";
/// The name of the field that says where a stack is.
inline constexpr const char* stacks_field = "from";

/// Those who are given an order together: a stack, a group, or one alone.
struct Party {
  std::string label;
  /// What an order calls it.
  std::string id;
  std::vector<std::string> members;
  /// Where it stands, for a stack or a part of one.
  std::optional<std::string> place{};
  bool is_part = false;
};

/// Null if it has none of that name.
const Field* field_called(const Choice& choice, std::string_view name);

/// All whom the field can name. Each stack is followed by its parts, if they can be given orders of
/// their own beside it.
std::vector<Party> parties_in(const Perspective& seen, const Choice& choice, const Field& subject);

}  // namespace sealed
