#include "games/sea_war/scenario.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace sealed {
EmbeddedFiles sea_war_data();
}

namespace sealed::sea_war {

Scenario::Scenario(int version) : Scenario(RulesData({sea_war_data()}, version)) {}

Scenario::Scenario(const RulesData& data)
    : Navies(data.read<Navies>("navies.json")),
      sides(data.read<BySide<SideInfo>>("sides.json")),
      amendments(data.read<Amendments>("amendments.json")) {}

ShipId Scenario::ship_called(std::string_view id) const {
  const auto found = std::ranges::find(ships, id, &ShipInfo::id);
  if (found == ships.end()) throw std::invalid_argument("no such ship");
  return static_cast<ShipId>(found - ships.begin());
}

int Scenario::points_of(Ships some) const {
  int points = 0;
  for (const ShipId ship : some) points += rate_of(ship).points;
  return points;
}

std::vector<std::string> Scenario::ids_of(Ships some) const {
  std::vector<std::string> ids;
  for (const ShipId ship : some) ids.push_back(info(ship).id);
  return ids;
}

std::string Scenario::names_of(Ships some) const {
  std::vector<std::string> names;
  for (const ShipId ship : some) names.push_back(info(ship).name);
  return list_in_words(names);
}

std::vector<ShipId> Scenario::ships_for(Side side, Ships fleet, int points) const {
  std::vector<ShipId> in_turn(fleet.begin(), fleet.end());
  std::ranges::stable_sort(in_turn, {}, [&](ShipId ship) {
    const bool waits_for_prizes = amendments.prizes_sail_first && info(ship).side == sides[side].id;
    return std::pair(info(ship).rate, waits_for_prizes);
  });
  std::vector<ShipId> chosen;
  for (const ShipId ship : in_turn) {
    if (rate_of(ship).points > points) continue;
    points -= rate_of(ship).points;
    chosen.push_back(ship);
  }
  return chosen;
}

}  // namespace sealed::sea_war
