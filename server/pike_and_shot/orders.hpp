#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "engine/rules/remarks.hpp"
#include "pike_and_shot/survey.hpp"
#include "pike_and_shot/view.hpp"

namespace sealed::pike {

/// What one unit is to do.
struct Intent {
  UnitId unit{};
  /// The squares that it enters. In the set-up, just the one where it is put.
  std::vector<Square> path{};
  Direction facing = Direction::north;
  /// What it fires at or charges, or for a gun is aimed at.
  std::optional<UnitId> target{};
  bool charges = false;
  bool stands = false;
  /// The sheet gave its square or its facing, and did not leave them to follow from its target.
  bool placed = false;
  bool faced = false;
};

/// What the players found on their own table.
struct TableResult {
  /// They would rather have the computer fight it.
  bool quick = false;
  std::optional<Side> winner{};
  std::map<UnitId, int> losses{};
};

/// One side's orders for a set-up or a turn, or a result.
struct BattleOrders {
  /// One for each of its units on the table.
  std::vector<Intent> intents{};
  /// The unit that the commander rides to.
  std::optional<UnitId> lead{};
  std::vector<Square> earthworks{};
  /// The rest of the battle goes to the computer, to be fought in this manner.
  std::optional<Temper> delegate{};
  TableResult result{};

  Intent& of(UnitId unit);
  std::vector<UnitId> charged() const;
};

/// Everybody stays as they are.
BattleOrders blank_orders(const View& view);

/// The table as it will be once the sheet's moves are made, if no hidden enemy stops one.
Battlefield as_planned(const Battlefield& battlefield, const BattleOrders& orders);

/// Where a unit that is given no move goes to charge: nowhere if it is next to its target, and
/// otherwise to the free square with the best odds, and of those the nearest.
std::optional<Square> charging_square(const Survey& start, const Battlefield& planned,
                                      const Unit& unit, const Unit& target);

/// The commands that come to this sheet.
Commands commands_for(const View& view, const BattleOrders& orders);

// The engine's questions (engine/rules/typed_ruleset.hpp), for a side that the battle asks.
Prompt prompt_of(const View& view);
std::optional<std::string> explain(const View& view, const Command& command);
Checked<BattleOrders> check_orders(const View& view, const Commands& commands);
std::string describe(const View& view, const BattleOrders& orders);
RawJson plan_of(const View& view, const BattleOrders& orders);
/// Whether the side will have no more to say in this battle, which the computer or nightfall ends.
bool is_last_word(const View& view, const BattleOrders& orders);
/// Whether a result ends the game is left to the campaign.
Remarks remarks_on(const View& view, const BattleOrders& orders);

/// The words of the battle, for a campaign's glossary. `most` is the most units of each arm that
/// an army of that campaign can have.
std::vector<Verb> battle_verbs();
std::vector<Term> battle_terms(const ByArm<int>& most);

}  // namespace sealed::pike
