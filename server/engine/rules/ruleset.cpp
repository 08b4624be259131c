#include "engine/rules/ruleset.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sealed {

Result<Side, std::string> RulesetInfo::side_named(std::string_view typed) const {
  const std::string spelling = spelling_of(typed);
  for (const Side side : both_sides) {
    if (spelling == spelling_of(sides[side].id) || spelling == spelling_of(sides[side].name)) {
      return side;
    }
  }
  return fmt::format("{} has no side {}. Choose {} or {}.", title, quoted_extract(typed),
                     sides[Side::first].id, sides[Side::second].id);
}

std::string RulesetInfo::name_for(Viewer viewer) const {
  if (const auto side = side_of(viewer)) return sides[*side].id;
  return viewer == Viewer::all_seeing ? "umpire" : "spectator";
}

}  // namespace sealed
