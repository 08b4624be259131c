#include "games/campaign/rules/quick_battle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sealed::campaign {
namespace {

/// In hundredths.
std::int64_t roll_hits(const Arbiter& arbiter, const Battle& battle, Side side) {
  const std::int64_t value =
      value_in_battle(arbiter.army(side), arbiter.force(side), battle.counters[side],
                      battle.works_of(side), battle.supporters[side]);
  const std::string purpose =
      fmt::format("battle {} {}", arbiter.setting[battle.place].id, arbiter.setting[side].id);
  std::array<int, quick_dice> dice{};
  int pips = 0;
  for (int& die : dice) pips += die = arbiter.roll(purpose, 6);
  const std::int64_t hits = value * pips * hits_for_a_pip / 100;
  arbiter.tell(Audience::everyone(), LineKind::detail, Weight::none,
               "At {} the {} side, worth {}.{:02}, rolled {}, for {}.{:02} hits.",
               arbiter.name(battle.place), arbiter.name(side), value / 100, value % 100,
               fmt::join(dice, " + "), hits / 100, hits % 100);
  return hits;
}

int losses_for(std::int64_t hits) { return static_cast<int>((hits + 50) / 100); }

}  // namespace

std::map<Counter, int> share_out(int total, const Force& force,
                                 const std::vector<Counter>& counters) {
  const int strength = force.strength_of(counters);
  std::map<Counter, int> losses;
  std::vector<std::pair<std::int64_t, Counter>> remainders;
  int left = total;
  for (const Counter counter : counters) {
    const std::int64_t share = std::int64_t{total} * force[counter].strength;
    left -= losses[counter] = static_cast<int>(share / strength);
    remainders.emplace_back(-(share % strength), counter);
  }
  std::ranges::sort(remainders);
  for (const auto& [remainder, counter] : remainders | std::views::take(left)) ++losses[counter];
  std::erase_if(losses, [](const auto& loss) { return loss.second == 0; });
  return losses;
}

std::int64_t value_in_battle(const Army& army, const Force& force,
                             const std::vector<Counter>& counters, int works,
                             const std::vector<Supporter>& supporters) {
  std::int64_t value = 0;
  std::optional<int> leadership;
  for (const Counter counter : counters) {
    const CounterInfo& info = army[counter];
    const int worth =
        worth_of_quality[info.quality] - (is_weakened(info, force[counter]) ? worth_of_a_grade : 0);
    const bool supports = std::ranges::count(supporters, counter, &Supporter::counter) > 0;
    value += std::int64_t{force[counter].strength} * worth * (supports ? worth_of_support : 100);
    if (info.kind == Kind::leader)
      leadership = std::max(leadership, std::optional(info.bonus.value_or(bonus_for_a_leader)));
  }
  return value * (100 + leadership.value_or(0) + works * bonus_for_each_works) / 10'000;
}

int most_losses_from(std::int64_t value) {
  return std::max(1, losses_for(value * 6 * quick_dice * hits_for_a_pip / 100));
}

Verdict fight_quickly(const Arbiter& arbiter, const Battle& battle) {
  BySide<std::int64_t> hits{};
  for (const Side side : both_sides) hits[side] = roll_hits(arbiter, battle, side);
  Verdict verdict;
  for (const Side side : both_sides) {
    if (hits[side] * 100 > hits[enemy_of(side)] * (100 + winning_margin)) verdict.winner = side;
  }
  BySide<bool> wiped_out{};
  for (const Side side : both_sides) {
    const int strength = arbiter.force(side).strength_of(battle.counters[side]);
    const int least = verdict.winner == enemy_of(side) ? 1 : 0;
    const int lost = std::clamp(losses_for(hits[enemy_of(side)]), least, strength);
    verdict.losses[side] = share_out(lost, arbiter.force(side), battle.counters[side]);
    wiped_out[side] = lost == strength;
  }
  for (const Side side : both_sides) {
    if (wiped_out[side])
      verdict.winner = wiped_out[enemy_of(side)] ? std::nullopt : std::optional(enemy_of(side));
  }
  return verdict;
}

}  // namespace sealed::campaign
