#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/battles.hpp"
#include "pike_and_shot/battlefield.hpp"
#include "pike_and_shot/deployment.hpp"

// The grid battle that the campaigns of the Civil Wars share. A campaign musters two forces, passes
// the engine's questions on until there is a verdict, and then reads the survivors off the table.

namespace sealed::pike {

inline constexpr int last_turn = 15;
/// The armies deploy on this many rows, and the second is their line.
inline constexpr int line_depth = 2;
inline constexpr int earthworks_depth = line_depth + 2;
inline constexpr int dragoons_depth = line_depth + 4;
inline constexpr int commanders_ride = 3;

/// What a unit is called in its campaign.
struct Troops {
  static constexpr bool sparse = true;
  std::string name;
  /// The leader who has `Profile::leader` for his rating.
  std::string leader{};
};
KNOWN_WHOLE(Troops, (), (name, leader))

struct Host {
  /// The side's id, and its name as an adjective.
  std::string side;
  std::string name;
  std::string commander;
  std::string army;
  std::string deployment{};
};
KNOWN_WHOLE(Host, (), (side, name, commander, army, deployment))

/// What the campaign lays down for a battle.
struct Terms {
  std::string place;
  BySide<Host> hosts{};
  BattleMode mode = BattleMode::online;
  /// The squares of them that the defender has.
  int earthworks = 0;
  /// Nightfall gives nobody the victory. Otherwise it is the defender's.
  bool can_be_undecided = false;
  /// A result from the players' table includes each unit's losses.
  bool losses_matter = false;
  /// For each unit of the table.
  std::vector<Troops> troops{};

  const Troops& of(const Unit& unit) const { return troops.at(static_cast<std::size_t>(unit.id)); }
  /// "Royalist Horse 1".
  std::string name(const Unit& unit) const { return hosts[unit.side].name + ' ' + unit.label(); }
};
KNOWN_WHOLE(Terms, (), (place, hosts, mode, earthworks, can_be_undecided, losses_matter, troops))

enum class Phase : std::uint8_t { set_up, sheet, tabletop, over };
BOOST_DESCRIBE_ENUM(Phase, set_up, sheet, tabletop, over)

enum class Ending : std::uint8_t { exhaustion, both_exhausted, nightfall, table };
BOOST_DESCRIBE_ENUM(Ending, exhaustion, both_exhausted, nightfall, table)

struct Verdict {
  std::optional<Side> winner;
  Ending ending = Ending::exhaustion;
};
KNOWN_WHOLE(Verdict, (), (winner, ending))

/// How far the battle has got.
struct Course {
  Phase phase = Phase::set_up;
  int turn = 0;
  /// Counts the set-up, the guns' fire and the sheets.
  int stage = 0;
  /// Who won this turn's initiative, and whose sheet is due.
  Side initiative = Side::first;
  Side active = Side::first;
  BySide<bool> delegated{};
  std::optional<Verdict> verdict{};
};
KNOWN_WHOLE(Course, (), (phase, turn, stage, initiative, active, delegated, verdict))

enum class Act : std::uint8_t { move, hide, appear, fire, charge, fight, retreat, loss, hold };
BOOST_DESCRIBE_ENUM(Act, move, hide, appear, fire, charge, fight, retreat, loss, hold)

/// Something that a unit did or suffered, for a client to act out.
struct Deed {
  static constexpr bool sparse = true;
  Audience audience = Audience::everyone();
  int stage = 0;
  Act act = Act::move;
  UnitId unit{};
  /// From the unit's square to where it went, or to its target.
  std::vector<Square> path{};
  /// How it faced before.
  std::optional<Direction> faced{};
  std::optional<int> roll{};
  bool hit = false;
  std::optional<int> lost{};
};
KNOWN_WHOLE(Deed, (), (audience, stage, act, unit, path, faced, roll, hit, lost))

struct Battle {
  Terms terms;
  Battlefield battlefield;
  Course course{};
  /// How the computer fights each army. A side knows only its own.
  BySide<Temper> tempers{};
  /// Those of the last few stages.
  std::vector<Deed> deeds{};

  bool asks(Side side) const {
    return course.phase == Phase::sheet ? course.active == side : course.phase != Phase::over;
  }
  bool delegated(Side side) const { return course.phase == Phase::sheet && course.delegated[side]; }
  bool at_table() const { return course.phase == Phase::tabletop; }
};
KNOWN_IN_PART(Battle, (), open(terms, battlefield, course), secret(tempers, deeds))

/// An army as its campaign brings it to the field.
struct Force {
  struct Regiment {
    Troops troops;
    Profile profile;
  };
  std::vector<Regiment> regiments{};
  Temper temper = Temper::average;

  int strength() const;
};

/// Rolls the ground and both deployments. The table lists the units in the order given.
Battle muster(const Deployments& deployments, Terms terms, const BySide<Force>& forces,
              Side attacker, Resolution& resolution);

/// Throws if the battle breaks a rule that should always hold.
void check_invariants(const Battle& battle);

}  // namespace sealed::pike

template <>
inline constexpr std::string_view sealed::stored_name<&sealed::pike::Battle::battlefield> = "table";
