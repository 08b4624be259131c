#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pike_and_shot/ground.hpp"

namespace sealed::pike {

enum class Arm : std::uint8_t { horse, foot, highlanders, shot, dragoons, gun };
BOOST_DESCRIBE_ENUM(Arm, horse, foot, highlanders, shot, dragoons, gun)

inline constexpr std::array<Arm, 6> all_arms{Arm::horse, Arm::foot,     Arm::highlanders,
                                             Arm::shot,  Arm::dragoons, Arm::gun};

template <class T>
using ByArm = IndexedArray<Arm, T, all_arms.size()>;

/// The raw are poor, and shoot badly too.
enum class Quality : std::uint8_t { elite, average, poor, raw };
BOOST_DESCRIBE_ENUM(Quality, elite, average, poor, raw)

/// A commander's rating.
enum class Temper : std::uint8_t { cautious, average, bold, rash };
BOOST_DESCRIBE_ENUM(Temper, cautious, average, bold, rash)

struct Profile {
  static constexpr bool sparse = true;
  Arm arm = Arm::foot;
  Quality quality = Quality::average;
  int strength = 0;
  int move = 0;
  /// 0 for troops who do not fire.
  int range = 0;
  bool pikes = false;
  /// The rating of a leader of its own, which counts before its commander's.
  std::optional<Temper> leader{};
};
KNOWN_WHOLE(Profile, (), (arm, quality, strength, move, range, pikes, leader))

/// A unit's place in the table's list of both armies.
enum class UnitId : std::uint8_t {};

struct Unit {
  static constexpr bool sparse = true;
  UnitId id{};
  Side side = Side::first;
  /// Among its side's units of the same arm.
  int number = 0;
  Profile profile{};
  int strength = 0;
  /// Empty if it is destroyed or in reserve, or in a view if it is hidden from the viewer.
  std::optional<Square> square{};
  Direction facing = Direction::north;
  /// It left its square on its side's last sheet.
  bool moved = false;
  bool hidden = false;
  /// Where a hidden unit was last seen.
  std::optional<Square> last_seen{};

  // These two are known to its own side alone.
  /// Its standing order is to lose strength rather than retreat.
  bool stands = false;
  std::optional<UnitId> aim{};

  bool is(Arm arm) const { return profile.arm == arm; }
  bool is_heavy_gun() const { return is(Arm::gun) && profile.move == 0; }
  bool in_reserve() const { return strength > 0 && !square && !hidden; }
  Square at() const { return square.value(); }

  /// "horse-1" and "Horse 1". The enemy may have a unit that is called the same.
  std::string key() const;
  std::string label() const;
};
KNOWN_IN_PART(Unit, (), open(id, side, number, profile, strength, hidden, last_seen),
              secret(square, facing, moved, stands, aim))

std::string key_of(Arm arm, int number);
std::string label_of(Arm arm, int number);

/// The ground and both armies, whole or as one viewer knows them.
struct Battlefield {
  Ground ground;
  std::vector<Unit> units;
  Side attacker = Side::first;
  /// The unit that each commander rides with, unless he is lost or out of sight.
  BySide<std::optional<UnitId>> commander{};

  Unit& operator[](UnitId id) { return units.at(static_cast<std::size_t>(id)); }
  const Unit& operator[](UnitId id) const { return units.at(static_cast<std::size_t>(id)); }
  Side defender() const { return enemy_of(attacker); }
  bool has_commander(const Unit& unit) const { return commander[unit.side] == unit.id; }

  /// The side's units that have a square.
  std::vector<UnitId> deployed(Side side) const;
  /// Null if the side has no unit with that key.
  const Unit* find(Side side, std::string_view key) const;

  int full_strength(Side side) const;
  int losses(Side side) const;
  /// A third of the army's strength, rounded up.
  int exhaustion_point(Side side) const { return (full_strength(side) + 2) / 3; }
  bool exhausted(Side side) const { return losses(side) >= exhaustion_point(side); }
};
KNOWN_IN_PART(Battlefield, (), open(ground, units, attacker), secret(commander))

}  // namespace sealed::pike
