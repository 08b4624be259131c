#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/ruleset.hpp"

namespace sealed {

/// The answer that accepts a Proposal.
inline constexpr std::string_view confirm_verb = "confirm";
/// Entered in place of a result, it asks to have the dice settle the battle.
inline constexpr std::string_view quick_verb = "quick battle";
/// The noun of a game's glossary for the ids of its battles, if it can have several at once.
inline constexpr const char* battle_noun = "battle";

/// The glossary entry for `confirm`, which a game with tabletop battles must include.
Verb confirm_entry();

/// One battle's result, as one side has entered it.
struct Proposal {
  Side by;
  std::shared_ptr<const Order> order;
  /// It is the umpire's, who entered it in that side's words. It needs nobody's agreement.
  bool is_verdict = false;

  bool is_quick() const { return order->text.starts_with(quick_verb); }
};

/// What the players have entered for the battles on their table. A result is no secret, so it is
/// not sealed. It is agreed when both sides have given the same one, and they all count together
/// when the last is agreed.
class Results {
 public:
  struct Entry {
    std::string battle;
    std::optional<Proposal> proposal{};
    bool agreed = false;
    /// The last figures that were corrected, withdrawn or mended.
    std::optional<Proposal> earlier{};

    bool is_pending() const { return proposal && !agreed; }
    /// Every battle is named by "".
    bool is_pending_at(const std::string& id) const {
      return is_pending() && (id.empty() || id == battle);
    }
    bool is_for(Side side) const { return is_pending() && proposal->by != side; }
    bool lacks(Side side) const { return !proposal || is_for(side); }
    void set_aside();
  };

  /// What a side's result did to its battle's entry.
  enum class Effect : std::uint8_t { nothing, entered, corrected, agreed };

  Results() = default;
  explicit Results(const std::vector<std::string>& battles);

  const std::vector<Entry>& entries() const { return entries_; }
  std::vector<Entry>& entries() { return entries_; }
  bool empty() const { return entries_.empty(); }
  bool any_pending() const;
  bool any_agreed() const;
  bool all_agreed() const;
  /// The side has something to confirm.
  bool any_for(Side side) const;
  bool lack(Side side) const;

  /// Adds `confirm` to the game's own prompt, if the side has anything to confirm.
  void amend(Prompt& prompt, Side side) const;
  /// Judges commands that fit the amended prompt, a battle at a time.
  Checked<Order> check(const Perspective& seen, Side side, const Prompt& prompt,
                       Commands commands) const;

  Effect effect_of(Side side, const std::string& battle, const Order& result) const;
  Effect enter(Side side, const std::string& battle, std::shared_ptr<const Order> result);

  /// The texts in hand for the battles that the order is about, as its sender should have seen.
  std::string texts_answered_by(const Order& order) const;
  /// Those that wait to be confirmed for this battle, or with "" for any.
  std::string texts_pending(const std::string& battle) const;
  /// All the results in hand as one order for the game, with those of `order` in their place.
  std::shared_ptr<const Order> together(const Perspective& seen, const Order& order = {}) const;

 private:
  const Entry* find(const std::string& battle) const;
  std::map<std::string, Commands> by_battle(const Perspective& seen, Side side,
                                            Commands commands) const;

  std::vector<Entry> entries_;
};

}  // namespace sealed
