#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules_data.hpp"
#include "engine/ruleset.hpp"
#include "games/lincolnshire/armies.hpp"
#include "pike_and_shot/view.hpp"

namespace sealed::lincolnshire {

struct BattleSquare {
  int square = 0;
  std::string place;
};
BOOST_DESCRIBE_STRUCT(BattleSquare, (), (square, place))

/// A ladder, or if it leads back a chute.
struct Jump {
  int from = 0;
  int to = 0;
  std::string cause;
};
BOOST_DESCRIBE_STRUCT(Jump, (), (from, to, cause))

struct Board {
  std::vector<BattleSquare> battles;
  std::vector<Jump> jumps;
};
BOOST_DESCRIBE_STRUCT(Board, (), (battles, jumps))

struct Scenario {
  explicit Scenario(int version);

  BySide<SideInfo> sides;
  Board board;
  Armies armies;
  pike::Deployments deployments;

 private:
  explicit Scenario(const RulesData& data);
};

/// One move of a chit.
struct March {
  Side side = Side::first;
  int roll = 0;
  /// Where it started, where it landed, and where any chute or ladder took it.
  std::vector<int> squares;
};
BOOST_DESCRIBE_STRUCT(March, (), (side, roll, squares))

struct Fought {
  std::string place;
  Side attacker = Side::first;
  Side winner = Side::first;
  int points = 0;
  int turns = 0;
};
BOOST_DESCRIBE_STRUCT(Fought, (), (place, attacker, winner, points, turns))

/// All of a campaign but its battles. There is no secret in it.
struct Standing {
  BattleMode mode = BattleMode::online;
  BySide<std::string> lists{};
  /// The square of the last battle, or 0 for one battle with no board.
  int last_square = 0;
  /// 0 is the start, off the board.
  BySide<int> chits{};
  Side to_move = Side::first;
  int moves = 0;
  /// Those since the battle before.
  std::vector<March> marches{};
  std::vector<Fought> fought{};
  bool over = false;

  int score(Side side) const;
  void add_victory(const std::string& place, Side attacker, Side winner, int turns);
};
BOOST_DESCRIBE_STRUCT(Standing, (),
                      (mode, lists, last_square, chits, to_move, moves, marches, fought, over))

struct Campaign {
  Standing standing;
  /// The one in hand, or at the end the last.
  pike::Battle battle;
  /// The one before, for the players to look at until this one begins.
  std::optional<pike::Battle> previous{};
};
BOOST_DESCRIBE_STRUCT(Campaign, (), (standing, battle, previous))

struct View {
  Standing standing;
  pike::View battle;
  std::optional<pike::View> previous{};
};

/// Rolls off, and moves the chits until the first battle.
Campaign begin_campaign(const Scenario& scenario, Standing standing, Resolution& resolution);

/// Scores the battle, which is over, and unless it was the last moves the chits until the next.
void conclude_battle(const Scenario& scenario, Campaign& campaign, Resolution& resolution);

std::optional<Outcome> outcome_of(const Scenario& scenario, const Standing& standing);

RawJson board_of(const Scenario& scenario, const View& view);
BriefingSection campaign_section(const Scenario& scenario, const Standing& standing);

}  // namespace sealed::lincolnshire
