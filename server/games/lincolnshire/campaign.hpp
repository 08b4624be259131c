#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/files/rules_data.hpp"
#include "engine/rules/ruleset.hpp"
#include "games/lincolnshire/armies.hpp"
#include "pike_and_shot/orders.hpp"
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

/// The house rules that differ between versions.
struct HouseRules {
  /// The points for a victory, for the last, and for being the first to reach a battle's square.
  int victory = 0;
  int last_victory = 0;
  int town = 0;
  /// After each battle but the last, both sides choose their pace and their veterans.
  bool councils = false;
  /// The army of worse quality has a unit of dragoons for each time that it is this much behind.
  std::optional<int> quality_for_dragoons;

  std::string scoring() const;
};
BOOST_DESCRIBE_STRUCT(HouseRules, (), (victory, last_victory, town, councils, quality_for_dragoons))

struct Scenario {
  explicit Scenario(int version);

  BySide<SideInfo> sides;
  Board board;
  Armies armies;
  pike::Deployments deployments;
  HouseRules house_rules;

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
KNOWN_WHOLE(March, (), (side, roll, squares))

struct Fought {
  std::string place;
  Side attacker = Side::first;
  Side winner = Side::first;
  int points = 0;
  int turns = 0;
};
KNOWN_WHOLE(Fought, (), (place, attacker, winner, points, turns))

struct Town {
  int square = 0;
  Side holder = Side::first;
  int points = 0;
};
KNOWN_WHOLE(Town, (), (square, holder, points))

/// What a side decides between two battles.
struct Council {
  /// Its chit climbs any ladder that it passes, and no chute stops it.
  bool presses_on = false;
  /// Survivors of the last battle, who will fight in the next.
  std::vector<pike::UnitId> kept{};
};

struct Order {
  pike::BattleOrders battle{};
  Council council{};
};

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
  std::vector<Town> towns{};
  /// The battle is over, and the sides are choosing how to march on.
  bool in_council = false;

  int score(Side side) const;
  void add_victory(const HouseRules& rules, const std::string& place, Side attacker, Side winner,
                   int turns);
};
KNOWN_WHOLE(Standing, (),
            (mode, lists, last_square, chits, to_move, moves, marches, fought, over, towns,
             in_council))

struct Campaign {
  Standing standing;
  /// The one in hand, or at the end the last.
  pike::Battle battle;
  /// The one before, for the players to look at until this one begins.
  std::optional<pike::Battle> previous{};
};
KNOWN_WHOLE(Campaign, (), (standing, battle, previous))

struct View {
  Standing standing;
  pike::View battle;
  std::optional<pike::View> previous{};
};

/// Rolls off, and moves the chits until the first battle.
Campaign begin_campaign(const Scenario& scenario, Standing standing, Resolution& resolution);

/// Scores the battle, which is over. Unless it was the last, there is then a council, or else the
/// chits move until the next.
void conclude_battle(const Scenario& scenario, Campaign& campaign, Resolution& resolution);

/// Moves the chits until one reaches a battle's square, and gives that. Its side is the one that is
/// not then to move.
const BattleSquare& move_chits(const Scenario& scenario, Standing& standing,
                               const BySide<Council>& councils, Resolution& resolution);

/// Carries out both sides' councils, and marches to the next battle.
void break_camp(const Scenario& scenario, Campaign& campaign, const BySide<Council>& councils,
                Resolution& resolution);

std::optional<Outcome> outcome_of(const Scenario& scenario, const Standing& standing);

RawJson board_of(const Scenario& scenario, const View& view);
BriefingSection campaign_section(const Scenario& scenario, const Standing& standing);

}  // namespace sealed::lincolnshire

template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::lincolnshire::Standing::towns> = true;
template <>
inline constexpr bool sealed::left_out_if_blank<&sealed::lincolnshire::Standing::in_council> = true;
