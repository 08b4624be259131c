#include "games/lincolnshire/armies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/json_reader.hpp"
#include "base/text.hpp"

namespace sealed::lincolnshire {
namespace {

struct PartRule {
  const char* name;
  /// What is added to a D3 to give the number of units.
  int extra;
  const char* dice;
};

constexpr IndexedArray<Part, PartRule, 4> part_rules{{{{"horse", 2, "D3+2"},
                                                       {"battalia", 1, "D3+1"},
                                                       {"commanded shot", -1, "D3−1"},
                                                       {"artillery", 0, "D3"}}}};

template <class Entry>
const Entry& entry_called(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  if (found == entries.end())
    throw std::invalid_argument(fmt::format("The armies have no “{}”.", id));
  return *found;
}

/// A unit's troops, and in words how it came by them.
using Pick = std::pair<std::string, std::string>;

std::vector<Pick> pick_troops(const Armies& armies, TroopTable table, int count,
                              Resolution& resolution) {
  std::vector<Pick> picks;
  if (table.quota)
    picks.assign(static_cast<std::size_t>((count + 1) / 2), {*table.quota, " (quota)"});
  while (std::ssize(picks) < count) {
    const int sides = static_cast<int>(table.faces.size());
    const int roll = sides == 1 ? 1 : resolution.roll("troops", sides);
    const std::string id = table.faces.at(static_cast<std::size_t>(roll - 1));
    picks.emplace_back(id, sides == 1 ? "" : fmt::format(" ({} on a D{})", roll, sides));
    if (armies.troop(id).most == std::ranges::count(picks, id, &Pick::first))
      std::erase(table.faces, id);
  }
  return picks;
}

}  // namespace

Armies Armies::read(std::string_view json) {
  auto armies = from_json<Armies>(json);
  for (const ArmyList& each : armies.lists) {
    for (const TroopTable& table : {each.horse, each.foot}) {
      armies.regiment(table.quota.value_or(table.faces.at(0)));
      for (const std::string& id : table.faces) armies.regiment(id);
    }
  }
  return armies;
}

const TroopType& Armies::troop(std::string_view id) const { return entry_called(troops, id); }
const ArmyList& Armies::list(std::string_view id) const { return entry_called(lists, id); }

pike::Force::Regiment Armies::regiment(std::string_view troop_id) const {
  const TroopType& type = troop(troop_id);
  pike::Profile profile = profiles.at(type.profile);
  profile.quality = type.quality;
  return {{type.name}, profile};
}

std::vector<pike::Force::Regiment> roll_part(const Armies& armies, const ArmyList& list, Part part,
                                             Resolution& resolution) {
  const PartRule& rule = part_rules[part];
  const int roll = resolution.roll("units", 3);
  const int count = roll + rule.extra;
  std::vector<Pick> picks;
  if (part == Part::artillery) {
    for (int gun = 0; gun < count; ++gun)
      picks.emplace_back(gun % 2 == 0 ? "demiculverins" : "falconets", "");
  } else {
    picks = pick_troops(armies, part == Part::horse ? list.horse : list.foot, count, resolution);
  }
  std::vector<pike::Force::Regiment> regiments;
  std::vector<std::string> words;
  for (const auto& [id, how] : picks) {
    pike::Force::Regiment& regiment = regiments.emplace_back(armies.regiment(id));
    words.push_back(regiment.troops.name + how);
    if (part != Part::commanded_shot) continue;
    regiment.profile = armies.profiles.at("commanded-shot");
    regiment.profile.quality = armies.troop(id).quality;
  }
  resolution.tell(Audience::everyone(), LineKind::detail,
                  fmt::format("{}’s {}, {} with a roll of {}: {}.", list.commander, rule.name,
                              rule.dice, roll, words.empty() ? "none" : list_in_words(words)));
  return regiments;
}

pike::Force roll_army(const Armies& armies, const ArmyList& list, Resolution& resolution) {
  pike::Force force;
  for (const Part part : {Part::horse, Part::battalia, Part::commanded_shot, Part::artillery})
    std::ranges::move(roll_part(armies, list, part, resolution),
                      std::back_inserter(force.regiments));
  return force;
}

}  // namespace sealed::lincolnshire
