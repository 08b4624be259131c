#include "engine/ruleset.hpp"

#include <fmt/core.h>

#include <algorithm>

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

std::vector<const Ruleset*> Catalogue::current() const {
  std::vector<const Ruleset*> newest;
  for (const auto& ruleset : rulesets_) {
    const auto same = std::ranges::find_if(
        newest, [&](const Ruleset* other) { return other->info().id == ruleset->info().id; });
    if (same == newest.end()) {
      newest.push_back(ruleset.get());
    } else if ((*same)->info().rules_version < ruleset->info().rules_version) {
      *same = ruleset.get();
    }
  }
  return newest;
}

Result<const Ruleset*, std::string> Catalogue::find(std::string_view scenario) const {
  std::vector<std::string> ids;
  for (const Ruleset* ruleset : current()) {
    if (spelling_of(ruleset->info().id) == spelling_of(scenario)) return ruleset;
    ids.push_back(ruleset->info().id);
  }
  return fmt::format("There is no scenario {}. Choose {}.", quoted_extract(scenario),
                     list_in_words(ids, "or"));
}

const Ruleset* Catalogue::find(std::string_view scenario, int rules_version) const {
  for (const auto& ruleset : rulesets_) {
    if (ruleset->info().id == scenario && ruleset->info().rules_version == rules_version) {
      return ruleset.get();
    }
  }
  return nullptr;
}

}  // namespace sealed
