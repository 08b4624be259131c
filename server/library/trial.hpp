#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/rules/catalogue.hpp"
#include "protocol/error.hpp"

namespace sealed {

/// What came of some games that the computer played against itself. Those of two trials can be
/// added.
struct TrialResults {
  struct Victor {
    std::string name;
    /// By the outcome's code.
    std::map<std::string, int> wins{};
  };
  /// In how many of the games.
  struct Traffic {
    int visited = 0;
    int fought_over = 0;
  };

  struct Tally {
    int games = 0;
    /// In all of those.
    int times = 0;
  };

  int games = 0;
  int draws = 0;
  /// Of all the games together.
  int turns = 0;
  BySide<Victor> sides{};
  /// In the file's order.
  std::vector<Traffic> places{};
  std::vector<Tally> events{};
  /// How many games ended on each turn, from the first.
  std::vector<int> endings{};
};
BOOST_DESCRIBE_STRUCT(TrialResults::Victor, (), (name, wins))
BOOST_DESCRIBE_STRUCT(TrialResults::Traffic, (), (visited, fought_over))
BOOST_DESCRIBE_STRUCT(TrialResults::Tally, (), (games, times))
BOOST_DESCRIBE_STRUCT(TrialResults, (), (games, draws, turns, sides, places, events, endings))

BOOST_DESCRIBE_STRUCT(RulesetSpec, (), (id, version, definition, rules, picture))

/// The games are played a little at a time, so that other thinking can come between. A game's
/// number is its seed.
struct Trial {
  RulesetSpec rules{};
  int first = 0;
  int count = 0;
  TrialResults results{};
  /// The game in hand, as a Match saves it, and where its armies have been.
  std::string saved{};
  std::vector<Trodden> trodden{};

  bool is_over() const { return results.games >= count; }
};
BOOST_DESCRIBE_STRUCT(Trial, (), (rules, first, count, results, saved, trodden))

/// For the sandbox. It takes less than a second, on the largest campaign.
Result<Trial, Error> play_a_while(const Catalogue& catalogue, Trial trial);

}  // namespace sealed
