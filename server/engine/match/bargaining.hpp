#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "engine/match/results.hpp"

namespace sealed {

/// What has been entered for one battle, and what was when the last results counted.
struct SavedEntry {
  static constexpr bool sparse = true;
  std::optional<Side> proposed_by;
  std::string proposal;
  bool agreed = false;
  std::optional<Side> earlier_by;
  std::string earlier;
  std::optional<Side> mendable_by;
  std::string mendable_result;
  bool is_verdict = false;
};
BOOST_DESCRIBE_STRUCT(SavedEntry, (),
                      (proposed_by, proposal, agreed, earlier_by, earlier, mendable_by,
                       mendable_result, is_verdict))

/// It is itself the entry of a battle that has no id.
struct SavedBargaining : SavedEntry {
  std::map<std::string, SavedEntry> battles;
  std::optional<RawJson> mendable_position;
  std::optional<int> mendable_resolution;
  std::optional<int> mendable_reveals;
  std::optional<int> retaken_resolution;

  SavedEntry& entry(const std::string& battle) { return battle.empty() ? *this : battles[battle]; }
};
BOOST_DESCRIBE_STRUCT(SavedBargaining, (SavedEntry),
                      (battles, mendable_position, mendable_resolution, mendable_reveals,
                       retaken_resolution))

/// Entering, withdrawing and mending tabletop results, and the words for
/// each. It knows nothing of steps or sealed orders, and carries out no result.
class Bargaining {
 public:
  /// The moment before some results counted.
  struct Counted {
    std::shared_ptr<const Position> position;
    int resolution_number = 0;
    int reveals = 0;
    /// By battle, who entered each result and its text.
    std::map<std::string, std::pair<Side, std::string>> results{};
  };
  /// Where to say what has passed, and the names to say it with.
  struct Crier {
    const RulesetInfo& info;
    const Position& position;
    Report& report;
  };
  /// Reads a result's stored text.
  using Recall = std::function<Proposal(Side by, std::string_view text)>;

  const Results& results() const { return results_; }
  /// Begins afresh on the position's battles, if it has any.
  void lay(const Position& position);
  void clear() { results_ = {}; }
  /// " at Mill Ford", if there is another battle to tell it from.
  std::string where(const std::string& battle, const Position& position) const;

  /// Returns whether it did more than agree.
  bool enter(Side side, const Order& order, const Crier& crier);
  /// Returns the sides that had one of those results to confirm.
  BySide<bool> withdraw(Side side, const std::string& battle, const Crier& crier);
  /// Forgets all that has been entered for the battle in that position.
  void start_again(std::size_t battle, const Crier& crier);
  void give_verdict(Side voice, const Order& order, const Crier& crier);
  /// Keeps the results that are about to count. Gives the number of their resolution, which for
  /// mended ones is that of the first, so mending cannot buy a fresh roll.
  int count(std::shared_ptr<const Position> position, int& resolutions, int reveals);

  const std::optional<Counted>& last_counted() const { return counted_; }
  /// It is too late to mend those.
  void forget_counted() { counted_.reset(); }
  bool can_mend() const { return counted_ || results_.any_agreed(); }
  /// Requires that. One of them came from the table, and not from the dice.
  bool has_figures_to_mend() const;
  /// Requires a table that is laid as it was for the last results, which are agreed again.
  void bring_back_counted(const Recall& recall);
  /// Sets aside those that are agreed, and gives their number.
  int reopen();
  /// Becomes the table of an earlier match, which had had so many reveals, with nothing in hand.
  void go_back_to(const Bargaining& earlier, int reveals, const Recall& recall);

  void save(SavedBargaining& saved) const;
  /// Requires a table that has been laid.
  void load(SavedBargaining& saved, const Ruleset& ruleset, int reveals, const Recall& recall);

 private:
  void agree_counted(const Recall& recall);

  Results results_;
  std::optional<Counted> counted_;
  std::optional<int> retaken_resolution_;
};

}  // namespace sealed
