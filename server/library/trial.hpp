#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/match/match.hpp"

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

  int games = 0;
  int draws = 0;
  /// Of all the games together.
  int turns = 0;
  BySide<Victor> sides{};
  /// In the file's order.
  std::vector<Traffic> places{};
};
BOOST_DESCRIBE_STRUCT(TrialResults::Victor, (), (name, wins))
BOOST_DESCRIBE_STRUCT(TrialResults::Traffic, (), (visited, fought_over))
BOOST_DESCRIBE_STRUCT(TrialResults, (), (games, draws, turns, sides, places))

/// Plays them a little at a time, so that other thinking can come between. A game's number is its
/// seed.
class Trial {
 public:
  Trial(SharedRuleset ruleset, int first, int count);

  bool is_over() const { return results_.games == count_; }
  /// Takes less than a second, on the largest campaign.
  void play_a_while();
  const TrialResults& results() const { return results_; }

 private:
  void count_game(const Match& match);

  SharedRuleset ruleset_;
  int first_;
  int count_;
  std::optional<Match> match_;
  /// In the game in hand.
  std::vector<Trodden> trodden_;
  TrialResults results_;
};

}  // namespace sealed
