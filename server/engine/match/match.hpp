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
  /// A ruling has ended the game or changed a battle sheet, and so is no aside.
  bool changes_the_question = false;
};

/// On whose word a game goes back.
enum class Authority : std::uint8_t { players, umpire };

/// A ruling that is only rehearsed rolls no dice, so nobody can look at them first.
enum class Earnest : std::uint8_t { no, yes };

/// One game in play. It keeps sealed orders from the rules until every headquarters that was asked
/// has answered, so a game cannot leak an order: it has not seen it.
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

  const std::vector<Headquarters>& headquarters() const { return ruleset_->info().headquarters; }
  /// Its player is asked for an order.
  bool asks(Headquarters hq) const { return wants(hq) && !position_->delegated(side_of(hq)); }
  bool waits_for(Headquarters hq) const { return asks(hq) && !sealed_[hq]; }
  bool waits_for_any_of(Side side) const;
  /// An order is still to come for it, from its player or its deputy.
  bool lacks(Headquarters hq) const { return wants(hq) && !sealed_[hq]; }
  std::optional<Headquarters> first_lacking() const;
  /// One whose order must come from its deputy, which uses none of the player's steps.
  std::optional<Headquarters> deputy_due() const;
  /// The number of its own decision that is now due, from 1.
  int step(Headquarters hq) const { return decisions_[hq] + 1; }
  /// The same, with the deputy's orders counted too.
  int order_number(Headquarters hq) const { return step(hq) + deputy_orders_[hq]; }
  const std::shared_ptr<const Order>& sealed(Headquarters hq) const { return sealed_[hq]; }
  /// Empty unless battles are on the players' table.
  const Results& results() const { return table_.results(); }
  bool at_table() const { return !results().empty(); }
  /// The last tabletop results can be entered again until the next turn's orders are revealed.
  bool can_mend() const { return table_.can_mend() && !outcome(); }
  /// And one of them came from the table, where it could be mistyped, and not from the dice.
  bool has_figures_to_mend() const { return can_mend() && table_.has_figures_to_mend(); }

  // These require that `hq` or its deputy is asked.
  Prompt prompt(Headquarters hq) const;
  /// The same, for a caller who has its perspective already.
  Prompt prompt(Headquarters hq, const Perspective& seen) const;
  /// An order that is accepted is exactly what its canonical text will be read as.
  Checked<Order> check(Headquarters hq, std::string_view text) const;
  /// The same through its perspective, which may be narrowed to a share of its army.
  Checked<Order> check(Headquarters hq, const Perspective& seen, std::string_view text) const;
  /// The same for canonical text that was stored.
  Checked<Order> recall(Headquarters hq, std::string_view text) const;
  Remarks remarks(Headquarters hq, const Order& order) const;
  Remarks remarks(const Perspective& seen, const Order& order) const;
  /// Replaces any earlier order for this step, and reveals if nobody else is awaited.
  Progress seal(Headquarters hq, Order order);
  void unseal(Headquarters hq) { sealed_[hq] = nullptr; }

  // These require that the game is not over.
  Progress resign(Side side);
  Progress agree_draw();
  Progress claim(Side side);
  /// Seals the default order of all who are awaited, at the word of `by` if anybody's. One that has
  /// a text in `instead` gives that. Requires that no battle is on the table.
  Progress play_defaults(std::optional<Side> by, const ByHeadquarters<std::string>& instead = {});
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
  /// The umpire's step, for a verdict. It moves on whenever either commander's does.
  int umpires_step() const {
    return step(chief_of(Side::first)) + decisions_[chief_of(Side::second)];
  }
  /// At the table, the commander in whose words the umpire enters a result.
  Headquarters umpires_voice() const;
  /// Requires a battle on the table.
  Checked<Order> check_verdict(std::string_view text) const;
  Progress give_verdict(const Order& order);
  /// Carries out every line of a ruling, or none. Sealed orders are read afresh, and any that is no
  /// longer legal is unsealed, with the reason in `returned`.
  Checked<Progress> rule(std::string_view text, ByHeadquarters<std::string>& returned,
                         Earnest earnest = Earnest::yes);

  /// The same game, but for everything that `viewer` cannot know.
  Match twin(Viewer viewer, Random& random) const;

 private:
  bool wants(Headquarters hq) const;
  Checked<Order> read(Headquarters hq, const Perspective& seen, const Prompt& offered,
                      std::string_view text, Wording wording) const;
  /// It must not outlive the match.
  Bargaining::Recall recaller() const;
  Bargaining::Crier crier(Report& report) const { return {ruleset_->info(), *position_, report}; }
  Progress reveal();
  Checked<Order> check_entry(Headquarters hq, const Perspective& seen, std::string_view text) const;
  Progress enter_results(Side side, const Order& order);
  /// Returns whether any sheet has changed.
  bool drop_outdated_results(const Position& before, Report& report);
  void apply_results(Report& report);
  Progress end(Event event, Outcome outcome);
  void resolve(const Orders& orders, int number, Report& report);
  void settle(std::unique_ptr<Position> position, Report& report);
  const SideInfo& info(Side side) const { return ruleset_->info().sides[side]; }

  SharedRuleset ruleset_;
  std::shared_ptr<const DiceBox> dice_;
  std::shared_ptr<const Position> position_;
  Orders sealed_{};
  ByHeadquarters<int> decisions_{};
  ByHeadquarters<int> deputy_orders_{};
  /// The number of the last resolution. Each has its own dice.
  int resolutions_ = 0;
  int reveals_ = 0;
  /// How many rulings have rolled dice. Each has its own.
  int diced_rulings_ = 0;
  Bargaining table_;
  /// An ending that came from the players and not from the rules.
  std::optional<Outcome> ending_;
};

/// The event for something that an umpire has done, and its line. With `to`, it is for the record
/// alone: that side has the umpire's own words.
Progress umpires_act(std::string words, std::string to = {});

/// Adds to a reveal that the orders of these were their defaults.
void note_defaults(Progress& reveal, const RulesetInfo& info, const std::vector<Headquarters>& late,
                   std::optional<Side> by);

}  // namespace sealed
