#include "games/campaign/computer/foresight.hpp"

#include <algorithm>

#include "engine/computer/search.hpp"
#include "games/campaign/computer/contacts.hpp"
#include "games/campaign/computer/imagine.hpp"
#include "games/campaign/computer/marches.hpp"
#include "games/campaign/computer/war_aims.hpp"
#include "games/campaign/rules/turn.hpp"
#include "games/campaign/rules/victory.hpp"

namespace sealed::campaign {
namespace {

constexpr int turns_ahead = 3;
/// What one decision may cost, where a trial on a map like the Valley costs about 1,500.
constexpr IndexedArray<Effort, int, 3> budgets{{0, 60'000, 600'000}};
constexpr int fewest_trials = 12;
constexpr int favour_for_the_doctrine = 25;

int trials_for(const View& seen, Effort effort) {
  const int size = count_of(seen.setting->places) + count_of(seen.setting->routes) / 2 +
                   2 * count_of(seen.army().counters);
  return std::min(budgets[effort] / 1000, budgets[effort] / (size * (10 + size / 20)));
}

Doctrine varied(Doctrine doctrine, Random& random) {
  for (int* weight : {&doctrine.odds_to_attack, &doctrine.odds_to_hold,
                      &doctrine.odds_for_the_capital, &doctrine.garrison, &doctrine.keeping,
                      &doctrine.hunting, &doctrine.capital, &doctrine.massing, &doctrine.avoiding})
    *weight = std::max(1, *weight * random.pick(std::array{50, 75, 100, 140, 200}) / 100);
  return doctrine;
}

bool is_the_same(const Order& one, const Order& other) {
  const auto same = [](const March& a, const March& b) {
    return a.counters == b.counters && a.way == b.way;
  };
  return one.halts == other.halts && one.tasks == other.tasks &&
         std::ranges::equal(one.marches, other.marches, same);
}

Order by_rule_of_thumb(const Campaign& campaign, Side side, const Doctrine& doctrine,
                       Random& luck) {
  const View seen = view_of(campaign, viewer_of(side));
  if (seen.army().counters.empty()) return {};
  return campaign.stage == Stage::marches ? plan_marches(seen, luck, doctrine)
                                          : answer_contacts_shrewdly(seen, luck, doctrine);
}

/// The lead in points, as a share of all that the map has, and while there is time to use it the
/// lead in strength.
int prospects_of(const Campaign& campaign, Side side) {
  const Setting& setting = campaign.setting();
  std::int64_t points = 4;
  for (const PlaceInfo& place : setting.places) points += place.points;
  BySide<std::int64_t> score{};
  BySide<std::int64_t> strength{};
  for (const Side each : both_sides) {
    score[each] = score_of(setting, campaign, campaign.owners, each);
    for (const CounterState& counter : campaign.forces[each].counters)
      strength[each] += counter.strength;
  }
  const Side enemy = enemy_of(side);
  const std::int64_t lead = 1200 * (score[side] - score[enemy]) / points;
  if (const auto& finish = campaign.finish)
    return static_cast<int>(std::clamp<std::int64_t>(lead / 4, -200, 200)) +
           (!finish->winner          ? 0
            : finish->winner == side ? 500
                                     : -500);
  const std::int64_t might =
      1500 * (strength[side] - strength[enemy]) / (1 + strength[side] + strength[enemy]);
  return static_cast<int>(std::clamp<std::int64_t>(
      lead + might * std::min(4, setting.turns - campaign.turn + 1) / 4, -600, 600));
}

int play_on(Campaign campaign, Side side, const BySide<const Order*>& first,
            const Doctrine& doctrine, Random luck) {
  Random whims = luck.scratch();
  Resolution resolution(luck);
  const int horizon = campaign.turn + turns_ahead;
  resolve(campaign, first, resolution);
  while (!campaign.finish && campaign.turn < horizon) {
    BySide<Order> orders;
    BySide<const Order*> given{};
    for (const Side each : both_sides) {
      if (!asks(campaign, each)) continue;
      orders[each] = by_rule_of_thumb(campaign, each, each == side ? doctrine : Doctrine{}, whims);
      given[each] = &orders[each];
    }
    resolve(campaign, given, resolution);
  }
  return prospects_of(campaign, side);
}

}  // namespace

Order marches_with_foresight(const View& seen, Random& random, const Doctrine& doctrine,
                             Effort effort) {
  std::vector<Order> plans{plan_marches(seen, random, doctrine)};
  const int trials = trials_for(seen, effort);
  if (trials < fewest_trials) return std::move(plans[0]);
  const int most_plans = std::min(12, 2 + trials / 20);
  for (int tries = 0; tries < 3 * most_plans && count_of(plans) < most_plans; ++tries) {
    Order plan = plan_marches(seen, random, varied(doctrine, random));
    if (std::ranges::none_of(plans, [&](const Order& other) { return is_the_same(plan, other); }))
      plans.push_back(std::move(plan));
  }

  const Side side = seen.side();
  Definition known{*seen.setting,
                   {},
                   terms_to_imagine(seen),
                   {seen.public_events.begin(), seen.public_events.end()}};
  known.armies[side] = seen.army();
  const Appraisal appraisal(seen, doctrine);
  // The enemy marches as usual, or attacks at any odds, or stays where he is.
  const std::array enemies{Doctrine{},
                           Doctrine{.odds_to_attack = 70, .keeping = 10, .hunting = 300}};
  Dilemma dilemma{.favours = std::vector<int>(plans.size()),
                  .replies = enemies.size() + 1,
                  .imagine = {},
                  .trials = trials};
  dilemma.favours[0] = favour_for_the_doctrine;
  dilemma.imagine = [&](Random& dealing) -> Trial {
    return
        [&, campaign = imagine(seen, known, appraisal, dealing), theirs = std::optional<Order>()](
            std::size_t choice, std::size_t reply, Random luck) mutable {
          Random whims = luck.scratch();
          if (!theirs)
            theirs = reply < enemies.size()
                         ? by_rule_of_thumb(campaign, enemy_of(side), enemies.at(reply), whims)
                         : Order{};
          BySide<const Order*> first{{&*theirs, &*theirs}};
          first[side] = &plans[choice];
          return play_on(campaign, side, first, doctrine, luck);
        };
  };
  return std::move(plans[search(dilemma, random)]);
}

}  // namespace sealed::campaign
