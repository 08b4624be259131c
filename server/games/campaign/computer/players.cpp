#include "games/campaign/computer/players.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/computer/marches.hpp"
#include "games/campaign/rules/retreat.hpp"
#include "games/campaign/text/order_check.hpp"

namespace sealed::campaign {
namespace {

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

/// The percentage of the enemy's worth that a stack wants, to stand and fight for this place.
int odds_wanted_at(const View& seen, Place place) {
  const Setting& setting = *seen.setting;
  if (setting[seen.side()].capital == place) return 0;
  if (!setting.matters(place)) return 95;
  return seen.turn == setting.turns || setting[enemy_of(seen.side())].capital == place ? 55 : 80;
}

Order answer_contacts_shrewdly(const View& seen, Random& random) {
  const Appraisal appraisal(seen);
  Order order;
  for (const Contact& contact : seen.contacts) {
    const Place place = contact.place;
    const Worth own =
        appraisal.own_worth(seen.force().stack_at(place), appraisal.works_for(seen.side(), place));
    const Worth wanted = appraisal.resistance_at(place) * odds_wanted_at(seen, place) / 100;
    // A bluff is worth trying only on an enemy who may believe that he is outnumbered.
    const bool bluffs = own == 0 &&
                        contact.counts[seen.side()] >= contact.counts[enemy_of(seen.side())] &&
                        random.chance(60);
    const bool stands = bluffs || (own > 0 && own * random.between(90, 110) >= wanted * 100);
    order.answers[place].retreats = !stands && known_retreats(seen, contact);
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
  if (random.chance(10))
    order.on_contact =
        random.pick(std::array{OnContact::ask, OnContact::stand, OnContact::retreat});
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
Order computer_order(const View& seen, Random& random) {
  if (seen.stage == Stage::deployment) return deploy(seen, random, true);
  if (seen.stage == Stage::marches) return plan_marches(seen, random);
  return seen.stage == Stage::contacts ? answer_contacts_shrewdly(seen, random) : Order{};
}

Order random_order(const View& seen, Random& random) {
  if (seen.stage == Stage::deployment) return deploy(seen, random, false);
  if (seen.stage == Stage::marches) return march_at_random(seen, random);
  return seen.stage == Stage::contacts ? answer_contacts_at_random(seen, random)
                                       : results_at_random(seen, random);
}

}  // namespace sealed::campaign
