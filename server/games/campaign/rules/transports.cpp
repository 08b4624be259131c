#include "games/campaign/rules/transports.hpp"

#include <algorithm>
#include <map>

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/quick_battle.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

std::vector<Counter> those_aboard(const Force& force, std::vector<Counter> counters) {
  std::erase_if(counters, [&](Counter each) { return !force[each].aboard; });
  return counters;
}

int lack_of_room(const Army& army, const Force& force, const std::vector<Counter>& some) {
  return force.strength_of(those_aboard(force, some)) - room_in(army, force, some);
}

}  // namespace

int room_in(const Army& army, const Force& force, const std::vector<Counter>& some) {
  int room = 0;
  for (const Counter each : some) room += force[each].strength > 0 ? army[each].carries : 0;
  return room;
}

int load_of(const Army& army, const Force& force, const std::vector<Counter>& some) {
  int load = 0;
  for (const Counter each : some)
    load += is_land_troops(army[each].kind) ? force[each].strength : 0;
  return load;
}

bool are_carried(const Army& army, const Force& force, const std::vector<Counter>& some) {
  const int room = room_in(army, force, some);
  return room > 0 && load_of(army, force, some) <= room;
}

Troops travelling_as(const Army& army, const Force& force, const std::vector<Counter>& some) {
  return are_carried(army, force, some) ? Troops(Kind::ship) : army.troops_among(some);
}

bool stays_aboard(const Setting& setting, Kind kind, Place place) {
  return setting.uses.transports && is_land_troops(kind) && !setting.has_a_land_route(place);
}

void arrive_aboard(const Setting& setting, const Army& army, Force& force,
                   const std::vector<Counter>& arrivals) {
  for (const Counter counter : arrivals) {
    const Place place = force[counter].place.value();
    force[counter].aboard = stays_aboard(setting, army[counter].kind, place) &&
                            are_carried(army, force, force.stack_at(place));
  }
}

std::vector<Counter> left_at_sea(const Army& army, const Force& force) {
  if (std::ranges::none_of(force.counters, &CounterState::aboard)) return {};
  for (auto [place, staying] : force.stacks()) {
    std::erase_if(staying, [&](Counter each) { return force.is_marching(each); });
    if (lack_of_room(army, force, staying) > 0) return those_aboard(force, staying);
  }
  return {};
}

void drown(const Arbiter& arbiter, Side side, std::optional<Place> battle) {
  Force& force = arbiter.force(side);
  if (std::ranges::none_of(force.counters, &CounterState::aboard)) return;
  for (const auto& [place, stack] : force.stacks()) {
    const int lost = lack_of_room(arbiter.army(side), force, stack);
    if (lost <= 0 || battle.value_or(place) != place) continue;
    const std::vector<Counter> aboard = those_aboard(force, stack);
    std::vector<Counter> gone;
    for (const auto& [counter, loss] : share_out(lost, force, aboard)) {
      force[counter].strength -= loss;
      if (force[counter].strength == 0) gone.push_back(counter);
    }
    arbiter.tell(battle ? Audience::everyone() : Audience::only(side), LineKind::event,
                 {side, Weight::setback, Weight::major},
                 "At {}, the {} side lost {} with its ships, from {}.", arbiter.name(place),
                 arbiter.name(side), lost, counters_in_words(arbiter.army(side), aboard));
    if (!battle) {
      force.remove(gone);
      continue;
    }
    arbiter.campaign.casualties[side] += lost;
    turn_over(arbiter.campaign, side, aboard);
    remove_in_sight(arbiter.campaign, side, gone);
  }
}

void reckon_with_lost_ships(const Arbiter& arbiter) {
  if (!arbiter.setting.uses.transports) return;
  for (const Side side : both_sides) {
    const Army& army = arbiter.army(side);
    Force& force = arbiter.force(side);
    drown(arbiter, side);
    std::vector<Counter> halted = halt_the_stranded(arbiter.setting, army, side, force);
    for (auto left = left_at_sea(army, force); !left.empty(); left = left_at_sea(army, force)) {
      std::vector<Counter> convoy = force.stack_at(force[left[0]].place.value());
      std::erase_if(convoy, [&](Counter each) { return !force.is_marching(each); });
      force.halt(convoy);
      halted.insert(halted.end(), convoy.begin(), convoy.end());
    }
    std::ranges::sort(halted);
    if (!halted.empty())
      arbiter.tell(Audience::only(side), LineKind::event, Weight::major,
                   "For want of room in the ships, {} halted.", counters_in_words(army, halted));
  }
}

}  // namespace sealed::campaign
