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
    : Navies(data.read<Navies>("navies.json")), sides(data.read<BySide<SideInfo>>("sides.json")) {}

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

Ships Scenario::ships_for(Ships fleet, int points) const {
  Ships chosen;
  for (const Rate rate : {Rate::line, Rate::frigate, Rate::brig}) {
    for (const ShipId ship : fleet) {
      if (info(ship).rate == rate && points_of(chosen | ship) <= points) chosen |= ship;
    }
  }
  return chosen;
}

}  // namespace sealed::sea_war
