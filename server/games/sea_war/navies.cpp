#include "games/sea_war/navies.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/json_reader.hpp"
#include "base/text.hpp"

namespace sealed {
EmbeddedFiles sea_war_data();
}

namespace sealed::sea_war {

const Navies& navies() {
  static const auto built_in =
      from_json<Navies>(embedded_file(sea_war_data(), "navies.json").value());
  return built_in;
}

const SideInfo& side_info(Side side) {
  static const BySide<SideInfo> sides{
      {{{"british", "British",
         "Sail from Plymouth, in the west. Drive the French back to Brest and beat them there, or "
         "take every ship that they have."},
        {"french", "French",
         "Sail from Brest, in the east. Drive the British back to Plymouth and beat them there, or "
         "take every ship that they have."}}}};
  return sides[side];
}

const ShipInfo& info_of(ShipId ship) { return navies().ships.at(static_cast<std::size_t>(ship)); }
const RateInfo& rate_of(ShipId ship) { return navies().rates[info_of(ship).rate]; }

ShipId ship_called(std::string_view id) {
  const auto found = std::ranges::find(navies().ships, id, &ShipInfo::id);
  if (found == navies().ships.end()) throw std::invalid_argument("no such ship");
  return static_cast<ShipId>(found - navies().ships.begin());
}

int points_of(Ships ships) {
  int points = 0;
  for (const ShipId ship : ships) points += rate_of(ship).points;
  return points;
}

std::string names_of_ships(Ships ships) {
  std::vector<std::string> names;
  for (const ShipId ship : ships) names.push_back(info_of(ship).name);
  return list_in_words(names);
}

Ships ships_for(Ships fleet, int points) {
  Ships chosen;
  for (const Rate rate : {Rate::line, Rate::frigate, Rate::brig}) {
    for (const ShipId ship : fleet) {
      if (info_of(ship).rate == rate && points_of(chosen | ship) <= points) chosen |= ship;
    }
  }
  return chosen;
}

}  // namespace sealed::sea_war
