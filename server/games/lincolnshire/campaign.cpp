#include "games/lincolnshire/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/lincolnshire/council.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::lincolnshire {
namespace {

/// After this many moves the chutes are closed, so that every campaign ends.
constexpr int moves_with_chutes = 60;

void announce(Resolution& resolution, LineKind kind, std::string text, Weights weights = {}) {
  resolution.tell(Audience::everyone(), kind, std::move(text), weights);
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
const BattleSquare* move_chit(const Scenario& scenario, Standing& standing, bool presses_on,
                              Resolution& resolution) {
  const Side side = std::exchange(standing.to_move, enemy_of(standing.to_move));
  int& chit = standing.chits[side];
  const int roll = resolution.roll("chit", pike::d6);
  const BattleSquare& next = *std::ranges::find_if(
      scenario.board.battles, [&](const BattleSquare& each) { return each.square > chit; });
  March& march = standing.marches.emplace_back(March{side, roll, {chit}});
  int goal = std::min(chit + roll, next.square);
  for (const Jump& each : scenario.board.jumps) {
    if (presses_on && each.to > each.from && each.from > chit) goal = std::min(goal, each.from);
  }
  chit = goal;
  march.squares.push_back(chit);
  std::string words =
      fmt::format("The {} chit rolls {}, and {} square {}.", scenario.sides[side].name, roll,
                  chit == next.square ? "stops at the battle on" : "moves to", chit);
  const auto jump = std::ranges::find(scenario.board.jumps, chit, &Jump::from);
  const bool chutes_open = ++standing.moves <= moves_with_chutes && !presses_on;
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

/// The printed rule goes by strength alone, and some lists have far better troops than others.
void balance_quality(const Scenario& scenario, BySide<pike::Force>& forces, int for_each_unit,
                     Resolution& resolution) {
  BySide<int> quality{};
  for (const Side side : both_sides) {
    for (const auto& [troops, profile] : forces[side].regiments)
      quality[side] += profile.strength * (static_cast<int>(pike::Quality::average) -
                                           static_cast<int>(profile.quality));
  }
  const Side worse = quality[Side::first] < quality[Side::second] ? Side::first : Side::second;
  const int gap = quality[enemy_of(worse)] - quality[worse];
  const int units = gap / for_each_unit;
  if (units == 0) return;
  forces[worse].regiments.insert(forces[worse].regiments.end(), static_cast<std::size_t>(units),
                                 scenario.armies.regiment("dragoons"));
  announce(resolution, LineKind::event,
           fmt::format("The {} army is {} behind in quality, and so takes {} of dragoons.",
                       scenario.sides[worse].name, gap, counted(units, "unit")));
}

/// As the historians do it, when the armies meet on the same field again.
std::string battle_name(const Standing& standing, const std::string& place) {
  constexpr std::array ordinals{"", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth "};
  const auto earlier = static_cast<std::size_t>(std::ranges::count_if(
      standing.fought, [&](const Fought& each) { return each.place.ends_with(place); }));
  return earlier < ordinals.size() ? ordinals.at(earlier) + place : place;
}

pike::Battle raise_armies(const Scenario& scenario, const Standing& standing,
                          const std::string& place, Side attacker,
                          const BySide<Regiments>& veterans, Resolution& resolution) {
  announce(resolution, LineKind::heading, "The armies meet at " + place);
  // It may come straight after the last battle's verdict, which matters more.
  announce(resolution, LineKind::battle,
           fmt::format("The {} army attacks.", scenario.sides[attacker].name), Weight::notable);
  pike::Terms terms{.place = place, .mode = standing.mode};
  BySide<pike::Force> forces;
  for (const Side side : both_sides) {
    const ArmyList& list = scenario.armies.list(standing.lists[side]);
    terms.hosts[side] = {scenario.sides[side].id, scenario.sides[side].name, list.commander,
                         list.name};
    forces[side] = roll_army(scenario.armies, list, resolution);
  }
  terms.earthworks = balance(scenario, forces, attacker, resolution);
  if (const auto each = scenario.house_rules.quality_for_dragoons)
    balance_quality(scenario, forces, *each, resolution);
  for (const Side side : both_sides) {
    if (veterans[side].empty()) continue;
    std::ranges::copy(veterans[side], std::back_inserter(forces[side].regiments));
    announce(resolution, LineKind::event,
             fmt::format("The {} veterans join their army: {}.", scenario.sides[side].name,
                         roll_call(veterans[side])));
  }
  return pike::muster(scenario.deployments, std::move(terms), forces, attacker, resolution);
}

pike::Battle march_to_battle(const Scenario& scenario, Standing& standing, Resolution& resolution,
                             const BySide<Council>& councils = {},
                             const BySide<Regiments>& veterans = {}) {
  const BattleSquare& reached = move_chits(scenario, standing, councils, resolution);
  return raise_armies(scenario, standing, battle_name(standing, reached.place),
                      enemy_of(standing.to_move), veterans, resolution);
}

}  // namespace

std::string HouseRules::scoring() const {
  if (town == 0)
    return fmt::format("A victory is worth {}, and the last battle {}.", victory, last_victory);
  return fmt::format("A victory is worth {}, and being the first to reach a battle’s town {}.",
                     victory, town);
}

const BattleSquare& move_chits(const Scenario& scenario, Standing& standing,
                               const BySide<Council>& councils, Resolution& resolution) {
  standing.marches.clear();
  const BattleSquare* reached = nullptr;
  while (reached == nullptr)
    reached = move_chit(scenario, standing, councils[standing.to_move].presses_on, resolution);
  const int points = scenario.house_rules.town;
  if (points > 0 && std::ranges::count(standing.towns, reached->square, &Town::square) == 0) {
    const Town& town =
        standing.towns.emplace_back(Town{reached->square, enemy_of(standing.to_move), points});
    announce(resolution, LineKind::event,
             fmt::format("The {} side is the first at {}, and scores {}.",
                         scenario.sides[town.holder].name, reached->place, points),
             {town.holder, Weight::major, Weight::setback});
  }
  return *reached;
}

void break_camp(const Scenario& scenario, Campaign& campaign, const BySide<Council>& councils,
                Resolution& resolution) {
  BySide<Regiments> veterans;
  for (const Side side : both_sides) {
    veterans[side] =
        veterans_from(campaign.battle.terms, campaign.battle.battlefield, councils[side].kept);
    announce(resolution, LineKind::event,
             fmt::format("The {} army {}.", scenario.sides[side].name,
                         councils[side].presses_on ? "presses on" : "rests"));
  }
  campaign.standing.in_council = false;
  campaign.battle = march_to_battle(scenario, campaign.standing, resolution, councils, veterans);
}

int Standing::score(Side side) const {
  int points = 0;
  for (const Fought& battle : fought) points += battle.winner == side ? battle.points : 0;
  for (const Town& town : towns) points += town.holder == side ? town.points : 0;
  return points;
}

Campaign begin_campaign(const Scenario& scenario, Standing standing, Resolution& resolution) {
  announce(resolution, LineKind::heading, "Spring 1643");
  standing.to_move = roll_off(scenario, resolution);
  pike::Battle battle = standing.last_square == 0
                            ? raise_armies(scenario, standing, scenario.board.battles.back().place,
                                           standing.to_move, {}, resolution)
                            : march_to_battle(scenario, standing, resolution);
  return {std::move(standing), std::move(battle)};
}

void Standing::add_victory(const HouseRules& rules, const std::string& place, Side attacker,
                           Side winner, int turns) {
  over = chits[attacker] == last_square;
  fought.push_back({place, attacker, winner, over ? rules.last_victory : rules.victory, turns});
}

void conclude_battle(const Scenario& scenario, Campaign& campaign, Resolution& resolution) {
  Standing& standing = campaign.standing;
  const pike::Battle& battle = campaign.battle;
  standing.add_victory(scenario.house_rules, battle.terms.place, battle.battlefield.attacker,
                       battle.course.verdict.value().winner.value(), battle.course.turn);
  if (standing.over) return;
  announce(resolution, LineKind::heading, "After " + battle.terms.place);
  announce(resolution, LineKind::event,
           fmt::format("The score is {} {}, {} {}.", scenario.sides[Side::first].name,
                       standing.score(Side::first), scenario.sides[Side::second].name,
                       standing.score(Side::second)));
  standing.in_council = scenario.house_rules.councils;
  if (standing.in_council) return;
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
