#include "games/lincolnshire/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::lincolnshire {
namespace {

constexpr int points_for_the_last_battle = 3;
/// After this many moves the chutes are closed, so that every campaign ends.
constexpr int moves_with_chutes = 60;

void announce(Resolution& resolution, LineKind kind, std::string text) {
  resolution.tell(Audience::everyone(), kind, std::move(text));
}

Side roll_off(const Scenario& scenario, Resolution& resolution) {
  for (;;) {
    const int first = resolution.roll("roll-off", pike::d6);
    const int second = resolution.roll("roll-off", pike::d6);
    announce(resolution, LineKind::event,
             fmt::format("The sides roll off: {} {}, {} {}.", scenario.sides[Side::first].name,
                         first, scenario.sides[Side::second].name, second));
    if (first != second) return first > second ? Side::first : Side::second;
  }
}

/// Returns the battle square at which the chit stops, if it does.
const BattleSquare* move_chit(const Scenario& scenario, Standing& standing,
                              Resolution& resolution) {
  const Side side = std::exchange(standing.to_move, enemy_of(standing.to_move));
  int& chit = standing.chits[side];
  const int roll = resolution.roll("chit", pike::d6);
  const BattleSquare& next = *std::ranges::find_if(
      scenario.board.battles, [&](const BattleSquare& each) { return each.square > chit; });
  March& march = standing.marches.emplace_back(March{side, roll, {chit}});
  chit = std::min(chit + roll, next.square);
  march.squares.push_back(chit);
  std::string words =
      fmt::format("The {} chit rolls {}, and {} square {}.", scenario.sides[side].name, roll,
                  chit == next.square ? "stops at the battle on" : "moves to", chit);
  const auto jump = std::ranges::find(scenario.board.jumps, chit, &Jump::from);
  const bool chutes_open = ++standing.moves <= moves_with_chutes;
  if (jump != scenario.board.jumps.end() && (jump->to > chit || chutes_open)) {
    words += fmt::format(" {}: {} to {}.", jump->cause,
                         jump->to > chit ? "up the ladder" : "down the chute", jump->to);
    chit = jump->to;
    march.squares.push_back(chit);
  }
  announce(resolution, LineKind::event, std::move(words));
  return chit == next.square ? &next : nullptr;
}

/// Earthworks for a weaker defender, and dragoons for a weaker attacker.
int balance(const Scenario& scenario, BySide<pike::Force>& forces, Side attacker,
            Resolution& resolution) {
  const int attack = forces[attacker].strength();
  const int defence = forces[enemy_of(attacker)].strength();
  const pike::Force::Regiment dragoons = scenario.armies.regiment("dragoons");
  const int earthworks = std::clamp(attack - defence, 0, pike::table_width);
  int hired = 0;
  for (; forces[attacker].strength() < defence; ++hired)
    forces[attacker].regiments.push_back(dragoons);
  announce(resolution, LineKind::event,
           fmt::format(
               "The attacker has {} strength points and the defender {}{}.", attack, defence,
               earthworks > 0 ? fmt::format(", so the defender has {} of earthworks",
                                            counted(earthworks, "square"))
               : hired > 0
                   ? fmt::format(", so the attacker takes {} of dragoons", counted(hired, "unit"))
                   : ""));
  return earthworks;
}

/// As the historians do it, when the armies meet on the same field again.
std::string battle_name(const Standing& standing, const std::string& place) {
  constexpr std::array ordinals{"", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth "};
  const auto earlier = static_cast<std::size_t>(std::ranges::count_if(
      standing.fought, [&](const Fought& each) { return each.place.ends_with(place); }));
  return earlier < ordinals.size() ? ordinals.at(earlier) + place : place;
}

pike::Battle raise_armies(const Scenario& scenario, const Standing& standing,
                          const std::string& place, Side attacker, Resolution& resolution) {
  announce(resolution, LineKind::heading, "The armies meet at " + place);
  announce(resolution, LineKind::battle,
           fmt::format("The {} army attacks.", scenario.sides[attacker].name));
  pike::Terms terms{.place = place, .mode = standing.mode};
  BySide<pike::Force> forces;
  for (const Side side : both_sides) {
    const ArmyList& list = scenario.armies.list(standing.lists[side]);
    terms.hosts[side] = {scenario.sides[side].id, scenario.sides[side].name, list.commander,
                         list.name};
    forces[side] = roll_army(scenario.armies, list, resolution);
  }
  terms.earthworks = balance(scenario, forces, attacker, resolution);
  return pike::muster(scenario.deployments, std::move(terms), forces, attacker, resolution);
}

pike::Battle march_to_battle(const Scenario& scenario, Standing& standing, Resolution& resolution) {
  standing.marches.clear();
  for (;;) {
    const Side side = standing.to_move;
    if (const BattleSquare* reached = move_chit(scenario, standing, resolution))
      return raise_armies(scenario, standing, battle_name(standing, reached->place), side,
                          resolution);
  }
}

}  // namespace

int Standing::score(Side side) const {
  int points = 0;
  for (const Fought& battle : fought) points += battle.winner == side ? battle.points : 0;
  return points;
}

Campaign begin_campaign(const Scenario& scenario, Standing standing, Resolution& resolution) {
  announce(resolution, LineKind::heading, "Spring 1643");
  standing.to_move = roll_off(scenario, resolution);
  pike::Battle battle = standing.last_square == 0
                            ? raise_armies(scenario, standing, scenario.board.battles.back().place,
                                           standing.to_move, resolution)
                            : march_to_battle(scenario, standing, resolution);
  return {std::move(standing), std::move(battle)};
}

void Standing::add_victory(const std::string& place, Side attacker, Side winner, int turns) {
  over = chits[attacker] == last_square;
  fought.push_back({place, attacker, winner, over ? points_for_the_last_battle : 1, turns});
}

void conclude_battle(const Scenario& scenario, Campaign& campaign, Resolution& resolution) {
  Standing& standing = campaign.standing;
  const pike::Battle& battle = campaign.battle;
  standing.add_victory(battle.terms.place, battle.battlefield.attacker,
                       battle.course.verdict.value().winner.value(), battle.course.turn);
  if (standing.over) return;
  announce(resolution, LineKind::heading, "After " + battle.terms.place);
  announce(resolution, LineKind::event,
           fmt::format("The score is {} {}, {} {}.", scenario.sides[Side::first].name,
                       standing.score(Side::first), scenario.sides[Side::second].name,
                       standing.score(Side::second)));
  campaign.previous =
      std::exchange(campaign.battle, march_to_battle(scenario, standing, resolution));
}

std::optional<Outcome> outcome_of(const Scenario& scenario, const Standing& standing) {
  if (!standing.over) return std::nullopt;
  const Fought& last = standing.fought.back();
  const int own = standing.score(last.winner);
  const int other = standing.score(enemy_of(last.winner));
  const Side winner = own >= other ? last.winner : enemy_of(last.winner);
  const std::string& name = scenario.sides[winner].name;
  if (standing.last_square == 0)
    return Outcome{winner, "battle",
                   fmt::format("The {} side wins the battle of {}.", name, last.place)};
  if (own == other) {
    return Outcome{
        winner, "last_battle",
        fmt::format("With {} points each, the {} side holds Lincolnshire by its victory at {}.",
                    own, name, last.place)};
  }
  return Outcome{winner, "points",
                 fmt::format("The {} side holds Lincolnshire, by {} points to {}.", name,
                             std::max(own, other), std::min(own, other))};
}

}  // namespace sealed::lincolnshire
