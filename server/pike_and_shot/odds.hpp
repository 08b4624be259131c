#pragma once

#include <cstdint>
#include <string>

#include "engine/basics/id_set.hpp"
#include "pike_and_shot/battlefield.hpp"

namespace sealed::pike {

inline constexpr int d6 = 6;

/// What adds 1 to a die, and from `cover` on what takes 1 away.
enum class Factor : std::uint8_t {
  steady,
  commander,
  pikes,
  charging,
  cover,
  earthworks,
  raw,
  flank,
  uphill
};

/// A D6 that is about to be thrown.
struct Throw {
  IdSet<Factor> factors;
  /// How many of its faces are a hit: the highest for fire, and the lowest in close combat.
  int faces = 0;

  int percent() const { return (200 * faces + d6) / (2 * d6); }
  /// "steady +1, cover −1".
  std::string factors_in_words() const;
};

Throw fire_throw(const Battlefield& battlefield, const Unit& firer, const Unit& target);

/// The throw on which `unit` is itself hit. The attacker faces its enemy.
Throw combat_throw(const Battlefield& battlefield, const Unit& unit, const Unit& enemy,
                   bool attacking);

/// A hit costs strength on a D6 of this or less. Anything higher is a retreat.
int loss_faces(Quality quality);

}  // namespace sealed::pike
