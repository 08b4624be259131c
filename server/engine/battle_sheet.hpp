#pragma once

#include <string>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

struct SheetUnit {
  std::string id;
  std::string name;
  /// Its class or quality.
  std::string kind;
  /// Figures or strength points; 0 for a leader.
  int strength = 0;
  std::string note{};
};
BOOST_DESCRIBE_STRUCT(SheetUnit, (), (id, name, kind, strength, note))

struct SheetForce {
  std::string side;
  /// Such as "attacking".
  std::string role;
  /// Who commands, and how well.
  std::string command;
  std::vector<SheetUnit> leaders{};
  std::vector<SheetUnit> units{};
};
BOOST_DESCRIBE_STRUCT(SheetForce, (), (side, role, command, leaders, units))

struct SheetNote {
  std::string label;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(SheetNote, (), (label, text))

/// What the players need to fight a battle with miniatures. Both get the same one.
struct BattleSheet {
  std::string title;
  std::vector<SheetNote> notes{};
  std::vector<SheetForce> forces{};
  /// Measurements for the game's board to draw the set-up from, or null.
  RawJson diagram{};
};
BOOST_DESCRIBE_STRUCT(BattleSheet, (), (title, notes, forces, diagram))

}  // namespace sealed
