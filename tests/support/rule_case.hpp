#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/match/match.hpp"

// Runs the rule cases in tests/games/*/cases. tests/games/README.md gives their language.

namespace sealed {

/// The lines of a case that only its game understands.
class CaseDialect {
 public:
  virtual ~CaseDialect() = default;
  /// For rules that are made from a definition, which the `given` lines then describe.
  virtual SharedRuleset define(int /*version*/, const std::vector<std::string>& /*given*/) const {
    return nullptr;
  }
  /// Builds the position that the `given` lines describe.
  virtual std::unique_ptr<Position> arrange(const Ruleset& ruleset, std::unique_ptr<Position> start,
                                            const std::vector<std::string>& given) const = 0;
  /// The true answer to `then QUESTION: answer`. Throws if it has no such question.
  virtual std::string answer(const Position& position, const std::string& question) const = 0;
};

/// Makes a test of each case of a game. Call it before main, from a static initialiser.
bool register_rule_cases(const std::string& scenario,
                         const std::shared_ptr<const CaseDialect>& dialect);

/// "a, b" as {"a", "b"}.
std::vector<std::string> split_list(const std::string& text, const std::string& separator = ", ");

}  // namespace sealed
