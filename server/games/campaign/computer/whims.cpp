#include "games/campaign/computer/whims.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "games/campaign/computer/marches.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/ways_out.hpp"
#include "games/campaign/text/fields.hpp"
#include "games/campaign/text/order_check.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/spending.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/tasks.hpp"

namespace sealed::campaign {
namespace {

/// A few lines are tried, and those that the rules would refuse are dropped.
Order reorganise_at_random(const View& seen, Random& random) {
  const Army& army = seen.army();
  const auto stacks = seen.force().stacks();
  Order order;
  Commands commands;
  for (int tries = 0; tries < 3 && !stacks.empty(); ++tries) {
    const std::vector<Counter>& stack = random.pick(stacks).second;
    const Counter one = random.pick(stack);
    const Counter other = random.pick(stack);
    const int least = seen.setting->rules.detachments.value();
    const int spare = seen.force()[one].strength - least;
    Command line{"", {{"counter", naming(army[one].id)}}};
    if (spare >= least && random.chance(25)) {
      line.verb = "detach";
      line.arguments["strength"].number = random.between(least, spare);
      line.arguments["name"] = naming(id_for_new(fmt::format("Picket {}", random.between(1, 30))));
    } else if (is_troops(army[one].kind) && is_troops(army[other].kind) && random.chance(50)) {
      line.verb = "join";
      line.arguments["to"] = naming(army[other].id);
    } else if (!army.groups.empty() && random.chance(20)) {
      line.verb = "attach";
      line.arguments["group"] = naming(random.pick(army.groups).first);
    }
    commands.push_back(std::move(line));
    Order longer;
    if (add_reorganising(seen, commands, longer)) {
      commands.pop_back();
    } else {
      order = std::move(longer);
    }
  }
  return order;
}

void set_tasks_at_random(const View& seen, Random& random, Order& order) {
  int depots = count_of(seen.ground().depots_built_by(seen.side()));
  for (const Task& task : tasks_open_to(seen)) {
    if (random.chance(25) && (task.job != Job::build || ++depots <= seen.setting->rules.new_depots))
      order.tasks.insert(task);
  }
}

void spend_at_random(const View& seen, Random& random, Order& order) {
  for (const Counter counter : seen.army().counters.numbers()) {
    const CounterState& state = seen.force()[counter];
    const int lack = seen.army()[counter].strength - state.strength;
    if (can_raise(seen, counter) && random.chance(40))
      order.recruits[counter] = random.pick(places_to_raise(seen, counter));
    if (seen.setting->rules.replacements && state.place && lack > 0 && !state.inside &&
        !state.aboard && !order.reorganises() && random.chance(40))
      order.reinforcements[counter] = random.between(1, lack);
    if (cost_of(*seen.setting, seen.army(), order) <= seen.force().treasury) continue;
    order.recruits.erase(counter);
    order.reinforcements.erase(counter);
  }
}

void vary_the_pace(const View& seen, Random& random, March& march) {
  const Setting& setting = *seen.setting;
  const auto cannot_hurry = [&](Counter each) {
    return seen.force()[each].tired || seen.army()[each].kind == Kind::ship;
  };
  march.forced = setting.rules.forced_march > 0 && random.chance(30) &&
                 std::ranges::none_of(march.counters, cannot_hurry);
  if (setting.amended.marches_can_wait && seen.turn < setting.turns && random.chance(8))
    march.sets_out = std::min(setting.turns, seen.turn + random.between(1, 2));
}

Order march_at_random(const View& before, Random& random) {
  const Setting& setting = *before.setting;
  Order order = setting.rules.detachments ? reorganise_at_random(before, random) : Order{};
  const Reorganised now(before, order);
  const View& seen = *now;
  for (auto [place, counters] : seen.force().stacks()) {
    if (random.chance(30)) std::erase_if(counters, [&](Counter) { return random.chance(50); });
    std::erase_if(counters, [&](Counter each) { return seen.army()[each].speed == 0; });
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
    if (march && setting.format >= 2) vary_the_pace(seen, random, *march);
    if (march) order.marches.push_back(std::move(*march));
  }
  random.shuffle(order.marches);
  keep_within_limit(seen, order);
  set_tasks_at_random(seen, random, order);
  if (setting.has_money()) spend_at_random(seen, random, order);
  if (random.chance(10)) order.on_contact = random.pick(standing_orders_in(setting));
  if (setting.amended.standing_orders_by_counter && random.chance(15)) {
    for (const Counter counter : seen.army().counters.numbers()) {
      if (seen.force()[counter].is_in_play() && random.chance(30))
        order.on_contact_for[counter] = random.pick(standing_orders_in(setting));
      if (setting.rules.support && seen.force()[counter].is_in_play() && random.chance(30))
        order.support[counter] = random.chance(50);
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
    if (can_shelter(seen, contact.place) && random.chance(60))
      order.answers[contact.place] = {.shelters = true};
  }
  set_tasks_at_random(seen, random, order);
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

Order deploy_at_random(const View& seen, Random& random, bool by_groups) {
  Order order;
  std::map<std::pair<std::string, std::vector<Place>>, Place> chosen;
  for (const Counter counter : seen.army().counters.numbers()) {
    const CounterInfo& info = seen.army()[counter];
    if (!seen.force()[counter].due_at || !info.has_a_choice()) continue;
    const Place place = random.pick(info.at);
    order.deployments[counter] =
        by_groups && !info.group.empty()
            ? chosen.try_emplace({info.group, info.at}, place).first->second
            : place;
  }
  return order;
}

Order random_order(const View& seen, Random& random) {
  if (seen.stage == Stage::deployment) return deploy_at_random(seen, random, false);
  if (seen.stage == Stage::marches) return march_at_random(seen, random);
  return seen.stage == Stage::contacts ? answer_contacts_at_random(seen, random)
                                       : results_at_random(seen, random);
}

}  // namespace sealed::campaign
