#pragma once

#include <functional>
#include <memory>

#include "engine/match/match.hpp"
#include "engine/orders/prose.hpp"

namespace sealed {

/// An order that is legal unless there is a fault among the doubts, or nothing.
struct Likeliest {
  /// Canonical text, or a ruling's lines.
  std::string text{};
  std::vector<Doubt> doubts{};
  /// Every command is a line in the prompt's own words.
  bool is_exact = true;

  bool has(Doubt::Kind kind) const { return std::ranges::count(doubts, kind, &Doubt::kind) > 0; }
};

/// All that it takes to make out what one person means. Any thread may use it.
struct Desk {
  SharedRuleset ruleset;
  /// Empty before the game begins.
  std::shared_ptr<const Perspective> seen{};
  /// It has no choices if nothing is asked.
  Prompt prompt{};
  /// The objection to canonical text, or to a ruling.
  std::function<std::optional<Refusal>(const std::string&)> judge{};
  bool takes_rulings = false;

  /// For one who is asked, with `seen` for his share of the army.
  static Desk for_orders(const Match& match, Headquarters hq,
                         const std::shared_ptr<const Perspective>& seen, bool is_a_verdict = false);
  static Desk for_rulings(const Match& match, std::shared_ptr<const Perspective> seen);

  const Glossary& glossary() const { return seen ? seen->glossary() : ruleset->glossary(); }
  Likeliest read(const std::vector<ProseLine>& lines) const;
};

}  // namespace sealed
