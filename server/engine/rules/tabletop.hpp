#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "engine/rules/ruleset.hpp"

// What makes a result from the players' table possible, in every game.

namespace sealed {

struct TabletopUnit {
  std::string id;
  std::string name;
  Side side = Side::first;
  /// The most that it can lose.
  int strength = 0;
};

/// The verdicts that a battle allows when neither side has anybody left.
enum class WithNobodyLeft : std::uint8_t { none, undecided, any };

struct TabletopBattle {
  BySide<SideInfo> sides;
  std::vector<TabletopUnit> units{};
  /// Those of "fled", "winner" and "undecided" that its prompt offers.
  std::vector<std::string> verdicts{"winner", "undecided"};
  WithNobodyLeft with_nobody_left = WithNobodyLeft::undecided;
};

struct TabletopResult {
  /// The players would rather have the dice settle it.
  bool quick = false;
  /// Empty if it was undecided.
  std::optional<Side> winner{};
  /// The loser left the field by choice.
  bool fled = false;
  /// By the id of each unit that lost anything.
  std::map<std::string, int> losses{};
};

struct TabletopLoss {
  std::string unit;
  int amount = 0;
};

/// Reads a line as a loss, if it is one.
using ReadLoss = std::function<std::optional<TabletopLoss>(const Command&)>;

/// Reads `losses UNIT NUMBER`.
std::optional<TabletopLoss> read_losses_line(const Command& command);

/// Judges commands that fit the battle's prompt. A line that is neither a verdict nor a loss is
/// left to the game.
Checked<TabletopResult> check_result(const TabletopBattle& battle, const Commands& commands,
                                     const ReadLoss& read_loss = read_losses_line);

/// Why a `losses` line is not in the battle's prompt, for a game's `explain`.
std::optional<std::string> explain_losses(const TabletopBattle& battle, const Command& command);

}  // namespace sealed
