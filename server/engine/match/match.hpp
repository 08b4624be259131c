#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/bargaining.hpp"
#include "engine/match/event.hpp"
#include "engine/orders/order_text.hpp"
#include "engine/rules/ruleset.hpp"

namespace sealed {

/// What came of a call on a Match: nothing, or an event for the log with its report.
struct Progress {
  std::optional<Event> event;
  Report report;
};

/// On whose word a game goes back.
enum class Authority : std::uint8_t { players, umpire };

/// One game in play. It keeps sealed orders from the rules until every side that was asked has
/// answered, so a game cannot leak an order: it has not seen it.
///
/// A Match is a value, and cheap to copy. The referee changes a copy and keeps it only once the
/// change is on disk.
class Match {
 public:
  static Match begin(const Ruleset& ruleset, const Options& options,
                     std::shared_ptr<const DiceBox> dice, Progress& progress);
  /// Carries on from any position, as a test or a study does.
  Match(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
        std::shared_ptr<const Position> position);

  /// Everything but the sealed orders, which are stored apart.
  std::string save() const;
  static Match load(const Ruleset& ruleset, std::shared_ptr<const DiceBox> dice,
                    std::string_view saved);

  const Ruleset& ruleset() const { return *ruleset_; }
  const Position& position() const { return *position_; }
  std::optional<Outcome> outcome() const;

  /// The side's player is asked for an order.
  bool asks(Side side) const { return wants(side) && !position_->delegated(side); }
  bool waits_for(Side side) const { return asks(side) && !sealed_[side]; }
  /// An order is still to come for the side, from its player or its deputy.
  bool lacks(Side side) const { return wants(side) && !sealed_[side]; }
  /// A side whose order must come from its deputy, which uses none of the player's steps.
  std::optional<Side> deputy_due() const;
  /// The number of this side's own decision that is now due, from 1.
  int step(Side side) const { return decisions_[side] + 1; }
  /// The same, with the deputy's orders counted too.
  int order_number(Side side) const { return step(side) + deputy_orders_[side]; }
  const std::shared_ptr<const Order>& sealed(Side side) const { return sealed_[side]; }
  /// Empty unless battles are on the players' table.
  const Results& results() const { return table_.results(); }
  bool at_table() const { return !results().empty(); }
  /// The last tabletop results can be entered again until the next turn's orders are revealed.
  bool can_mend() const { return table_.can_mend() && !outcome(); }
  /// And one of them came from the table, where it could be mistyped, and not from the dice.
  bool has_figures_to_mend() const { return can_mend() && table_.has_figures_to_mend(); }

  // These require that `side` or its deputy is asked.
  Prompt prompt(Side side) const;
  /// The same, for a caller who has the side's perspective already.
  Prompt prompt(Side side, const Perspective& seen) const;
  /// An order that is accepted is exactly what its canonical text will be read as.
  Checked<Order> check(Side side, std::string_view text) const;
  /// The same through a side's perspective, which may be narrowed to a share of its army.
  Checked<Order> check(Side side, const Perspective& seen, std::string_view text) const;
  /// The same for canonical text that was stored.
  Checked<Order> recall(Side side, std::string_view text) const;
  Remarks remarks(Side side, const Order& order) const;
  Remarks remarks(const Perspective& seen, const Order& order) const;
  /// Replaces any earlier order for this step, and reveals if nobody else is awaited.
  Progress seal(Side side, Order order);
  void unseal(Side side) { sealed_[side] = nullptr; }

  // These require that the game is not over.
  Progress resign(Side side);
  Progress agree_draw();
  Progress claim(Side side);
  /// Seals the default order of every side that is awaited, at the word of `by` if anybody's. A
  /// side that has a text in `instead` gives that. Requires that no battle is on the table.
  Progress play_defaults(std::optional<Side> by, const BySide<std::string>& instead = {});
  /// Requires `can_mend`. Returns to the battle sheets, and drops any sealed orders.
  Progress mend(Authority authority = Authority::players);
  /// Whether a result waits to be confirmed: that battle's, or with "" any.
  bool can_withdraw(const std::string& battle = {}) const;
  /// Requires that. `side` takes back those that are its own, and declines the others.
  Progress withdraw(Side side, const std::string& battle = {});

  // These are in umpiring.cpp, and require that the game is not over.

  /// How many reveals can be taken back. A turn's tabletop results count as one, and a reveal of
  /// nothing but deputies' orders as none.
  int reveals() const { return reveals_; }
  /// Goes back to the position of `earlier`, which is this match before one of those reveals. Steps
  /// and dice go on from where they are.
  Progress rewind(const Match& earlier, int turns, Authority authority);
  /// The umpire's step, for a verdict. It moves on whenever either side's does.
  int umpires_step() const { return step(Side::first) + decisions_[Side::second]; }
  /// At the table, the side in whose words the umpire enters a result.
  Side umpires_voice() const;
  /// Requires a battle on the table.
  Checked<Order> check_verdict(std::string_view text) const;
  Progress give_verdict(const Order& order);
  /// Carries out every line of a ruling, or none. Sealed orders are read afresh, and any that is no
  /// longer legal is unsealed, with the reason in `returned`.
  Checked<Progress> rule(std::string_view text, BySide<std::string>& returned);

  /// The same game, but for everything that `viewer` cannot know.
  Match twin(Viewer viewer, Random& random) const;

 private:
  bool wants(Side side) const;
  Checked<Order> read(Side side, const Perspective& seen, const Prompt& offered,
                      std::string_view text, Wording wording) const;
  /// It must not outlive the match.
  Bargaining::Recall recaller() const;
  Bargaining::Crier crier(Report& report) const { return {ruleset_->info(), *position_, report}; }
  Progress reveal();
  Checked<Order> check_entry(Side side, const Perspective& seen, std::string_view text) const;
  Progress enter_results(Side side, const Order& order);
  void apply_results(Report& report);
  Progress end(Event event, Outcome outcome);
  void resolve(const Orders& orders, int number, Report& report);
  void settle(std::unique_ptr<Position> position, Report& report);
  const SideInfo& info(Side side) const { return ruleset_->info().sides[side]; }

  SharedRuleset ruleset_;
  std::shared_ptr<const DiceBox> dice_;
  std::shared_ptr<const Position> position_;
  Orders sealed_{};
  BySide<int> decisions_{};
  BySide<int> deputy_orders_{};
  /// The number of the last resolution. Each has its own dice.
  int resolutions_ = 0;
  int reveals_ = 0;
  Bargaining table_;
  /// An ending that came from the players and not from the rules.
  std::optional<Outcome> ending_;
};

/// The event for something that an umpire has done, and its line. With `to`, it is for the record
/// alone: that side has the umpire's own words.
Progress umpires_act(std::string words, std::string to = {});

/// Adds to a reveal that these sides' orders were their defaults.
void note_defaults(Progress& reveal, const RulesetInfo& info, const std::vector<Side>& late,
                   std::optional<Side> by);

}  // namespace sealed
