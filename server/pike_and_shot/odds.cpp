#include "pike_and_shot/odds.hpp"

#include <algorithm>

#include "pike_and_shot/survey.hpp"

namespace sealed::pike {
namespace {

/// Fire hits on 5 or more, and a unit in close combat is hit on 2 or less.
constexpr int plain_faces = 2;

int bonus_of(IdSet<Factor> factors) {
  int bonus = 0;
  for (const Factor factor : factors) bonus += factor < Factor::cover ? 1 : -1;
  return bonus;
}

}  // namespace

std::string Throw::factors_in_words() const {
  static constexpr IndexedArray<Factor, const char*, 9> words{
      {"steady +1", "commander +1", "pikes +1", "highland charge +1", "cover −1", "earthworks −1",
       "raw −1", "flank or rear −1", "enemy uphill −1"}};
  std::string text;
  for (const Factor factor : factors)
    text += (text.empty() ? "" : ", ") + std::string(words[factor]);
  return text;
}

Throw fire_throw(const Battlefield& battlefield, const Unit& firer, const Unit& target) {
  IdSet<Factor> factors;
  if (!firer.moved) factors |= Factor::steady;
  if (battlefield.has_commander(firer)) factors |= Factor::commander;
  if (firer.profile.quality == Quality::raw) factors |= Factor::raw;
  if (behind_earthworks(battlefield, target.at(), firer.at())) {
    factors |= Factor::earthworks;
  } else if (battlefield.ground.is_cover(target.at())) {
    factors |= Factor::cover;
  }
  return {factors, std::max(1, plain_faces + bonus_of(factors))};
}

Throw combat_throw(const Battlefield& battlefield, const Unit& unit, const Unit& enemy,
                   bool attacking) {
  const auto on_hill = [&](const Unit& each) {
    return battlefield.ground.terrain[each.at()] == Terrain::hill;
  };
  const bool in_front = attacking || next_to(unit.at(), unit.facing) == enemy.at();
  IdSet<Factor> factors;
  if (battlefield.has_commander(unit)) factors |= Factor::commander;
  if (unit.profile.pikes && enemy.is(Arm::horse) && in_front) factors |= Factor::pikes;
  if (attacking && unit.is(Arm::highlanders)) factors |= Factor::charging;
  if (!in_front) factors |= Factor::flank;
  if (behind_earthworks(battlefield, enemy.at(), unit.at())) {
    factors |= Factor::earthworks;
  } else if (on_hill(enemy) && !on_hill(unit)) {
    factors |= Factor::uphill;
  }
  return {factors, std::max(1, plain_faces - bonus_of(factors))};
}

int loss_faces(Quality quality) {
  return quality == Quality::elite ? 2 : quality == Quality::average ? 3 : 4;
}

}  // namespace sealed::pike
