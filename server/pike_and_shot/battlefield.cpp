#include "pike_and_shot/battlefield.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed::pike {

std::string key_of(Arm arm, int number) {
  return std::string(name_of(arm)) + '-' + std::to_string(number);
}

std::string label_of(Arm arm, int number) {
  return capitalised(name_of(arm)) + ' ' + std::to_string(number);
}

std::string Unit::key() const { return key_of(profile.arm, number); }
std::string Unit::label() const { return label_of(profile.arm, number); }

std::vector<UnitId> Battlefield::deployed(Side side) const {
  std::vector<UnitId> ids;
  ids.reserve(units.size());
  for (const Unit& unit : units) {
    if (unit.side == side && unit.square) ids.push_back(unit.id);
  }
  return ids;
}

const Unit* Battlefield::find(Side side, std::string_view key) const {
  const auto found = std::ranges::find_if(units, [&](const Unit& unit) {
    return unit.side == side && key.starts_with(name_of(unit.profile.arm)) && unit.key() == key;
  });
  return found == units.end() ? nullptr : &*found;
}

int Battlefield::full_strength(Side side) const {
  int total = 0;
  for (const Unit& unit : units) total += unit.side == side ? unit.profile.strength : 0;
  return total;
}

int Battlefield::losses(Side side) const {
  int total = full_strength(side);
  for (const Unit& unit : units) total -= unit.side == side ? unit.strength : 0;
  return total;
}

}  // namespace sealed::pike
