#include "games/campaign/rules/recruits.hpp"

#include <algorithm>
#include <utility>

namespace sealed::campaign {
namespace {

void pay_in(Force& force, std::int64_t sum) {
  force.treasury = static_cast<int>(std::min<std::int64_t>(fullest_treasury, force.treasury + sum));
}

void reinforce(const Arbiter& arbiter, Side side, const Supply& supply, Reinforcement wanted) {
  Force& force = arbiter.force(side);
  const CounterInfo& info = arbiter.army(side)[wanted.counter];
  CounterState& state = force[wanted.counter];
  if (!state.place) return;
  if (!supply.reaches(state) || state.aboard || state.inside)
    return arbiter.tell(Audience::only(side), LineKind::event, Weight::major,
                        "No replacements could reach {} at {}, and none were paid for.", info.name,
                        arbiter.name(*state.place));
  const int price = arbiter.setting.rules.replacements.value();
  const int added = std::min({wanted.strength, info.strength - state.strength,
                              price == 0 ? wanted.strength : force.treasury / price});
  if (added <= 0) return;
  state.strength += added;
  force.treasury -= added * price;
  arbiter.tell(Audience::only(side), LineKind::event, Weight::routine,
               "Replacements brought {} up to {}.", info.name, state.strength);
}

}  // namespace

std::vector<Place> bases_of(const Setting& setting, const Ground& ground, Side side) {
  std::vector<Place> bases = ground.all_depots_of(setting, side);
  if (const auto capital = setting[side].capital; capital && !includes(bases, *capital))
    bases.push_back(*capital);
  return bases;
}

std::int64_t cost_of(const Setting& setting, const Army& army, const Order& order) {
  std::int64_t cost = 0;
  for (const auto& [counter, place] : order.recruits) cost += army[counter].price.value();
  for (const auto& [counter, strength] : order.reinforcements)
    cost += std::int64_t{strength} * setting.rules.replacements.value();
  return cost;
}

void enlist_recruits(const Army& army, const Order& order, Force& force) {
  for (const auto& [counter, place] : order.recruits) {
    force.treasury -= army[counter].price.value();
    force[counter] = {.due_at = place, .strength = army[counter].strength};
  }
  for (const auto& [counter, strength] : order.reinforcements)
    force.reinforcements.push_back({counter, strength});
}

void turn_back_recruits(const Arbiter& arbiter) {
  const Campaign& campaign = arbiter.campaign;
  for (const Side side : both_sides) {
    Force& force = arbiter.force(side);
    for (const Counter counter : force.counters.numbers()) {
      const CounterInfo& info = arbiter.army(side)[counter];
      const auto place = force[counter].due_at;
      if (!place || !info.price || campaign.turn == 1) continue;
      if (campaign.owners[*place] == side &&
          includes(bases_of(arbiter.setting, campaign.ground, side), *place) &&
          !includes(places_with_troops(arbiter.force(enemy_of(side))), *place))
        continue;
      force[counter] = {.in_pool = true};
      pay_in(force, *info.price);
      arbiter.tell(Audience::only(side), LineKind::event, Weight::setback,
                   "{} could not be raised at {}. The price was paid back.", info.name,
                   arbiter.name(*place));
    }
  }
}

int income_of(const Setting& setting, const Owners& owners, const Ground& ground, Side side) {
  std::int64_t income = 0;
  for (const Place place : setting.places_with_income) {
    if (owners[place] == side && !ground[place].is_invested()) income += setting[place].income;
  }
  return static_cast<int>(std::min<std::int64_t>(fullest_treasury, income));
}

void settle_accounts(const Arbiter& arbiter, const BySide<Supply>& supply) {
  if (!arbiter.setting.has_money()) return;
  for (const Side side : both_sides) {
    Force& force = arbiter.force(side);
    for (const Reinforcement wanted : std::exchange(force.reinforcements, {}))
      reinforce(arbiter, side, supply[side], wanted);
    const int income =
        income_of(arbiter.setting, arbiter.campaign.owners, arbiter.campaign.ground, side);
    pay_in(force, income);
    if (income > 0)
      arbiter.tell(Audience::only(side), LineKind::event, Weight::none,
                   "An income of {} brought the {} treasury to {}.", income, arbiter.name(side),
                   force.treasury);
  }
}

}  // namespace sealed::campaign
