#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "pike_and_shot/battle.hpp"
#include "pike_and_shot/odds.hpp"
#include "pike_and_shot/survey.hpp"

namespace sealed::pike {
namespace {

/// Those who find no post take the nearest free square, and those who find none stay in reserve.
void deploy(Battlefield& battlefield, Side side, const Deployment& deployment) {
  const auto own = [&](Square post) { return square_for(side, post.column, post.row + 1); };
  Survey survey(battlefield);
  const auto take_first_free = [&](Unit& unit, const std::vector<Square>& squares) {
    const auto free =
        std::ranges::find(squares, nullptr, [&](Square each) { return survey.at(each); });
    if (free != squares.end()) survey.put(unit, *free);
  };
  for (Unit& unit : battlefield.units) {
    if (unit.side == side && unit.is_heavy_gun()) survey.put(unit, own(deployment.battery));
  }
  for (const bool overflow : {false, true}) {
    for (Unit& unit : battlefield.units) {
      if (unit.side != side || unit.square) continue;
      std::vector<Square> posts = deployment.posts(unit.profile.arm);
      std::ranges::transform(posts, posts.begin(), own);
      if (overflow) {
        const Square best = posts.front();
        posts = squares_up_to(side, line_depth);
        std::ranges::reverse(posts);
        std::ranges::stable_sort(posts, {}, [&](Square each) { return steps_between(each, best); });
      }
      take_first_free(unit, posts);
    }
  }
}

void enlist(Battle& battle, Side side, const Force& force) {
  Battlefield& battlefield = battle.battlefield;
  ByArm<int> numbers{};
  for (const auto& [troops, profile] : force.regiments) {
    battlefield.units.push_back({.id = static_cast<UnitId>(battlefield.units.size()),
                                 .side = side,
                                 .number = ++numbers[profile.arm],
                                 .profile = profile,
                                 .strength = profile.strength,
                                 .facing = forward(side)});
    battle.terms.troops.push_back(troops);
  }
  battle.tempers[side] = force.temper;
}

}  // namespace

int Force::strength() const {
  int total = 0;
  for (const Regiment& regiment : regiments) total += regiment.profile.strength;
  return total;
}

Battle muster(const Deployments& deployments, Terms terms, const BySide<Force>& forces,
              Side attacker, Resolution& resolution) {
  Battle battle{std::move(terms), {roll_ground(resolution), {}, attacker}};
  Battlefield& battlefield = battle.battlefield;
  for (const Side side : both_sides) {
    if (forces[side].regiments.empty()) throw std::logic_error("a battle takes two armies");
    enlist(battle, side, forces[side]);
  }
  for (const Side side : both_sides) {
    const int roll = resolution.roll("deployment", d6);
    const Deployment& deployment = deployments.at(static_cast<std::size_t>(roll - 1));
    Host& host = battle.terms.hosts[side];
    host.deployment = deployment.name;
    deploy(battlefield, side, deployment);
    battlefield.commander[side] = std::ranges::max(battlefield.deployed(side), {}, [&](UnitId id) {
      return battlefield[id].strength - static_cast<int>(battlefield[id].profile.quality);
    });
    resolution.tell(
        Audience::everyone(), LineKind::event,
        fmt::format("The {} army rolls {} for its deployment: {}. It is exhausted once it "
                    "has lost {} of its {} strength points.",
                    host.name, roll, host.deployment, battlefield.exhaustion_point(side),
                    battlefield.full_strength(side)));
  }
  return battle;
}

void check_invariants(const Battle& battle) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  };
  const Battlefield& battlefield = battle.battlefield;
  const Survey survey(battlefield);
  require(battle.course.turn <= last_turn, "a battle ends at nightfall");
  require((battle.course.phase == Phase::over) == battle.course.verdict.has_value(),
          "a battle ends with a verdict");
  for (const Unit& unit : battlefield.units) {
    require(unit.strength >= 0 && unit.strength <= unit.profile.strength,
            "a unit gains no strength");
    require(unit.square || !(unit.hidden || battlefield.has_commander(unit)),
            "hidden units and commanders are on the table");
    if (!unit.square) continue;
    const bool stacks = unit.is_heavy_gun() && battle.course.phase == Phase::set_up;
    require(unit.strength > 0, "a destroyed unit leaves the table");
    require(survey.can_enter(unit, unit.at()), "a unit stands where it may");
    require(stacks || survey.at(unit.at()) == &unit, "a square holds one unit");
    require(!unit.hidden || (battlefield.ground.terrain[unit.at()] == Terrain::wood &&
                             !survey.next_to_enemy(unit.at(), unit.side)),
            "a hidden unit is in a wood, with no enemy next to it");
  }
}

}  // namespace sealed::pike
