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

std::vector<Headquarters> RulesetInfo::headquarters_of(Side side) const {
  std::vector<Headquarters> all{chief_of(side)};
  for (int rank = 1; rank < std::ssize(staffs[side]); ++rank)
    all.push_back(headquarters_at(side, rank));
  return all;
}

const HeadquartersInfo* RulesetInfo::about(Headquarters hq) const {
  const std::vector<HeadquartersInfo>& staff = staffs[side_of(hq)];
  return staff.empty() ? nullptr : &staff.at(static_cast<std::size_t>(rank_of(hq)));
}

std::string RulesetInfo::key_of(Headquarters hq) const {
  const std::string& side = sides[side_of(hq)].id;
  return rank_of(hq) == 0 ? side : side + "/" + about(hq)->id;
}

Result<Headquarters, std::string> RulesetInfo::headquarters_named(std::string_view typed) const {
  if (const auto side = side_named(typed)) return chief_of(*side);
  const std::size_t stroke = typed.find('/');
  const auto side = side_named(typed.substr(0, stroke));
  if (!side) return side.error();
  const std::string_view own = typed.substr(stroke + 1);
  for (const Headquarters hq : headquarters_of(*side)) {
    const HeadquartersInfo* each = about(hq);
    if (each != nullptr &&
        (spelling_of(own) == spelling_of(each->id) || spelling_of(own) == spelling_of(each->name)))
      return hq;
  }
  return fmt::format("The {} side has no headquarters called {}.", sides[*side].name,
                     quoted_extract(own));
}

}  // namespace sealed
