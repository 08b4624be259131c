#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"

namespace sealed {

/// Something to fill in: a box to tick, or with `most` a number from 0 to that.
struct SheetBlank {
  static constexpr bool sparse = true;
  std::string label;
  /// The canonical text that it adds to the result, which any number follows.
  std::string line;
  std::optional<int> most{};
};
BOOST_DESCRIBE_STRUCT(SheetBlank, (), (label, line, most))

struct SheetUnit {
  std::string id;
  std::string name;
  /// Its class or quality.
  std::string kind;
  /// Figures or strength points; 0 for a leader.
  int strength = 0;
  std::string note{};
  /// At most one of its boxes can be ticked.
  std::vector<SheetBlank> blanks{};
};
BOOST_DESCRIBE_STRUCT(SheetUnit, (), (id, name, kind, strength, note, blanks))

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
  /// The ways in which it can end, of which one is to be ticked.
  std::vector<SheetBlank> verdicts{};
  /// Which battle it is, in a game that can have several at once.
  std::string id{};
};
BOOST_DESCRIBE_STRUCT(BattleSheet, (), (title, notes, forces, diagram, verdicts, id))

inline SheetBlank victory_blank(const std::string& side, const std::string& name) {
  return {name + " victory", "winner " + side};
}

inline SheetBlank undecided_blank() { return {"Undecided", "undecided"}; }

}  // namespace sealed
