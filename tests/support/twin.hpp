#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "engine/computer/players.hpp"

namespace sealed {

/// Everything that a viewer can get out of a match now: board, sheet, prompt, the previews and
/// refusals of many orders, and the suggestion. The same `random` asks the same questions.
std::string all_that_is_told(const Match& match, Viewer viewer, Effort effort, Random random);

/// Whether a viewer is told the same of a match as of one with its secrets redrawn.
bool twins_look_alike(const Match& match, Viewer viewer, Effort effort, Random& random);

/// An order with one of its words swapped for any other of the game's.
std::string tampered(const std::string& order, const Glossary& glossary, Random& random);

/// A match with options drawn at random, but for those given.
struct RandomGame {
  RandomGame(const Ruleset& ruleset, const std::string& seed, Options given = {});

  std::string secret;
  Random random;
  Options options;
  Progress start;
  Match match;
};

inline constexpr auto test_name_for_game = [](const auto& entry) {
  const RulesetInfo& info = entry.param->info();
  return replaced(info.id, "-", "_") + '_' + std::to_string(info.rules_version);
};

/// How many games a property test plays. The sanitized run asks for fewer, and a long run for more.
int games_to_play(int usual);

}  // namespace sealed
