#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "games/lexington/turn.hpp"

namespace sealed::lexington {
namespace {

constexpr int dies_on = 3;

Wound wound_for(int score) {
  return score > 10        ? Wound::none
         : score >= 6      ? Wound::minor
         : score > dies_on ? Wound::bad
                           : Wound::dead;
}

/// `worst` is the worst that befell any of the side's men.
Weights weights_of_harm(Side side, Wound worst) {
  if (worst == Wound::dead) return {side, Weight::setback, Weight::major};
  return {side, worst == Wound::none ? Weight::notable : Weight::major, Weight::notable};
}

}  // namespace

int Turn::roll_with_value(const char* purpose, ManId man, std::string& words) {
  const int roll = resolution_->roll(purpose, d20);
  const int value = skirmish_->value(man);
  if (value > 0) common_->tried |= man;
  words += value > 0 ? fmt::format("{} + {}", roll, value) : std::to_string(roll);
  return roll + value;
}

void Turn::fire() {
  const Men free = living().where([&](ManId man) { return grappling(man).empty(); });
  std::vector<std::pair<ManId, ManId>> shots;
  for (const ManId id : free) {
    const Man& man = skirmish_->men[id];
    const bool runs = common_->house_gaits && man.figure.heading && man.figure.gait == Gait::run;
    if (man.instruction.holds_fire || man.figure.fleeing || runs) continue;
    const Men targets =
        (free - scenario_->men_of(scenario_->info(id).side())).where([&](ManId enemy) {
          return within(man.figure.at, figure(enemy).at, scenario_->info(id).range()) &&
                 is_seen(scenario_->ground, figure(enemy), man.figure.at);
        });
    const auto rank = [&](ManId enemy) {
      return std::pair(enemy != man.instruction.target, distance(man.figure.at, figure(enemy).at));
    };
    if (!targets.empty()) shots.emplace_back(id, std::ranges::min(targets, {}, rank));
  }
  // Not before the targets are chosen: a man who showed himself last turn can be shot at in this.
  for (const ManId man : living()) figure(man).fired = false;
  common_->shots.clear();
  BySide<int> fired{};
  BySide<int> hits{};
  std::vector<ManId> struck;
  for (const auto& [firer, target] : shots) {
    const int needs = score_to_hit(*common_, figure(firer), figure(target));
    std::string words =
        fmt::format("{} fires at {}, needing {}, and rolls ", name(firer), name(target), needs);
    const bool hit = roll_with_value("fire", firer, words) >= needs;
    const Side side = scenario_->info(firer).side();
    announce(LineKind::detail, words + (hit ? ": a hit." : ": a miss."));
    common_->shots.push_back({figure(firer).at, figure(target).at, side, hit});
    figure(firer).fired = true;
    ++fired[side];
    hits[side] += hit ? 1 : 0;
    if (hit) struck.push_back(target);
  }
  for (const auto& [firer, target] : shots) expose(Men(firer) | target);
  const ByMan<Wound> before = common_->wounds;
  for (const ManId man : struck) wound(man);
  for (const Side side : both_sides) {
    if (fired[side] == 0) continue;
    std::string words = fmt::format("The {} side fires {}, with {}.", scenario_->sides[side].name,
                                    counted(fired[side], "shot"), counted(hits[side], "hit"));
    Wound harm = Wound::none;
    for (const auto& [wound, label] : {std::pair(Wound::dead, "Killed"),
                                       {Wound::bad, "Badly wounded"},
                                       {Wound::minor, "Wounded"}}) {
      const Men men = scenario_->men_of(enemy_of(side)).where([&, worst = wound](ManId man) {
        return common_->wounds[man] == worst && before[man] != worst;
      });
      if (men.empty()) continue;
      words += fmt::format(" {}: {}.", label, scenario_->surnames(men));
      harm = std::max(harm, wound);
    }
    announce(LineKind::battle, std::move(words), weights_of_harm(enemy_of(side), harm));
  }
}

void Turn::wound(ManId man) {
  Wound& worst = common_->wounds[man];
  if (worst == Wound::dead) return;
  std::string words = fmt::format("{} is hit, needs 11 to be unhurt, and rolls ", name(man));
  const Wound wound = wound_for(roll_with_value("wound", man, words));
  static constexpr IndexedArray<Wound, const char*, 4> effects{
      {"unhurt", "a minor wound", "a bad wound", "dead"}};
  announce(LineKind::detail, fmt::format("{}: {}.", words, effects[wound]));
  worst = std::max(worst, wound);
}

/// The men in contact pair off, the nearest first. Any who are left over help their friends.
void Turn::melee() {
  std::vector<std::tuple<int, ManId, ManId>> contacts;
  for (const ManId one : common_->living(crown)) {
    for (const ManId other : grappling(one)) {
      contacts.emplace_back(distance(figure(one).at, figure(other).at), one, other);
      expose(Men(one) | other);
    }
  }
  std::ranges::sort(contacts);
  Men paired;
  std::vector<std::pair<ManId, ManId>> pairs;
  for (const auto& [gap, one, other] : contacts) {
    if (paired.meets(Men(one) | other)) continue;
    paired |= Men(one) | other;
    pairs.emplace_back(one, other);
  }
  Men losers;
  for (const auto& [one, other] : pairs) losers |= fight(one, other, paired);
  if (!losers.empty()) break_away(losers);
}

Men Turn::fight(ManId one, ManId other, Men paired) {
  std::string words = "Hand to hand:";
  const auto score = [&](ManId man, ManId enemy) {
    words += fmt::format(" {} rolls ", name(man));
    const int total = roll_with_value("melee", man, words);
    const int wall =
        !figure(man).heading && scenario_->ground.behind_wall(figure(man).at, figure(enemy).at) ? 1
                                                                                                : 0;
    const int friends = (grappling(enemy) - paired).size();
    words += fmt::format("{}{}.", wall > 0 ? " + 1 for his wall" : "",
                         friends > 0 ? fmt::format(" + {} for his friends", friends) : "");
    return total + wall + friends;
  };
  const int first = score(one, other);
  const int second = score(other, one);
  if (first == second) {
    announce(LineKind::battle, words + " They stay locked.", Weight::notable);
    return {};
  }
  const auto [winner, loser] = first > second ? std::pair(one, other) : std::pair(other, one);
  const int roll = resolution_->roll("loser", d20);
  announce(
      LineKind::battle,
      fmt::format("{} {} loses, rolls {} ({} or less kills), and {}.", words, name(loser), roll,
                  dies_on, roll <= dies_on ? "is killed" : "runs"),
      weights_of_harm(scenario_->info(loser).side(), roll <= dies_on ? Wound::dead : Wound::minor));
  if (roll <= dies_on) {
    common_->wounds[loser] = Wound::dead;
    return {};
  }
  Man& man = skirmish_->men[loser];
  man.flight = man.figure.at == figure(winner).at ? common_->zone(loser).centre() - man.figure.at
                                                  : man.figure.at - figure(winner).at;
  man.figure.fleeing = true;
  return loser;
}

}  // namespace sealed::lexington
