#include "games/campaign/computer/players.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/computer/contacts.hpp"
#include "games/campaign/computer/foresight.hpp"
#include "games/campaign/computer/marches.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/order_check.hpp"

namespace sealed::campaign {
namespace {

/// Found by self-play in the three bundled campaigns, against the usual weights.
constexpr Doctrine strong_doctrine{.odds_to_attack = 95,
                                   .odds_to_hold = 50,
                                   .odds_to_stand = 68,
                                   .odds_for_a_prize = 64,
                                   .odds_at_the_last = 49,
                                   .garrison = 10,
                                   .keeping = 15,
                                   .hunting = 160,
                                   .capital = 100,
                                   .massing = 8,
                                   .enemy_counter = 85};

/// With `by_groups`, those of a group that have the same choice make it together.
Order deploy(const View& seen, Random& random, bool by_groups) {
  Order order;
  std::map<std::pair<std::string, std::vector<Place>>, Place> chosen;
  for (const Counter counter : seen.army().counters.numbers()) {
    const CounterInfo& info = seen.army()[counter];
    if (!seen.force()[counter].due_at || info.at.size() == 1) continue;
    const Place place = random.pick(info.at);
    order.deployments[counter] =
        by_groups && !info.group.empty()
            ? chosen.try_emplace({info.group, info.at}, place).first->second
            : place;
  }
  return order;
}

Order march_at_random(const View& seen, Random& random) {
  const Setting& setting = *seen.setting;
  Order order;
  for (auto [place, counters] : seen.force().stacks()) {
    if (random.chance(30)) std::erase_if(counters, [&](Counter) { return random.chance(50); });
    if (counters.empty() || setting.exits[place].empty() || random.chance(30)) continue;
    std::vector<Place> path{place};
    for (int steps = random.between(1, 3); steps > 0; --steps)
      path.push_back(random.pick(setting.exits[path.back()]).to);
    if (path.back() == place) {
      order.halts.insert(order.halts.end(), counters.begin(), counters.end());
      continue;
    }
    const bool names_the_way = path[1] != path.back() && random.chance(30);
    auto march = march_for(
        seen, counters, names_the_way ? std::vector{path[1]} : std::vector<Place>{}, path.back());
    if (march) order.marches.push_back(std::move(*march));
  }
  random.shuffle(order.marches);
  keep_within_limit(seen, order);
  if (random.chance(10)) order.on_contact = random.pick(all_standing_orders);
  if (setting.amended.standing_orders_by_counter && random.chance(15)) {
    for (const Counter counter : seen.army().counters.numbers()) {
      if (seen.force()[counter].is_in_play() && random.chance(30))
        order.on_contact_for[counter] = random.pick(all_standing_orders);
    }
  }
  return order;
}

Order answer_contacts_at_random(const View& seen, Random& random) {
  Order order;
  for (const Contact& contact : seen.contacts) {
    const auto retreats = known_retreats(seen, contact);
    order.answers[contact.place] =
        retreats && random.chance(40) ? Answer{true, random.pick(*retreats)} : Answer{};
  }
  return order;
}

/// The winner always has somebody left.
Order results_at_random(const View& seen, Random& random) {
  Order order;
  for (const auto& [battle, units] : seen.table) {
    Verdict& verdict = order.verdicts[battle.place];
    if (random.chance(80)) verdict.winner = random.pick(both_sides);
    for (const Unit& unit : units) {
      const int most = unit.strength - (verdict.winner == enemy_of(unit.side) ? 0 : 1);
      if (most > 0 && random.chance(60))
        verdict.losses[unit.side][unit.counter] = random.between(1, most);
    }
  }
  return order;
}

}  // namespace

// At the table it has no miniatures, and its empty order asks for quick battles.
Order computer_order(const View& seen, Random& random, Effort effort) {
  const Doctrine doctrine = effort == Effort::strong ? strong_doctrine : Doctrine{};
  if (seen.stage == Stage::deployment) return deploy(seen, random, true);
  if (seen.stage == Stage::marches) return marches_with_foresight(seen, random, doctrine, effort);
  return seen.stage == Stage::contacts ? answer_contacts_shrewdly(seen, random, doctrine) : Order{};
}

Order random_order(const View& seen, Random& random) {
  if (seen.stage == Stage::deployment) return deploy(seen, random, false);
  if (seen.stage == Stage::marches) return march_at_random(seen, random);
  return seen.stage == Stage::contacts ? answer_contacts_at_random(seen, random)
                                       : results_at_random(seen, random);
}

}  // namespace sealed::campaign
