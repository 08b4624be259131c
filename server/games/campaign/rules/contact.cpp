#include "games/campaign/rules/contact.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <set>

#include "base/text.hpp"
#include "games/campaign/rules/forts.hpp"
#include "games/campaign/rules/sight.hpp"

namespace sealed::campaign {
namespace {

/// A side has entered by a route if it came that way in this turn, or into this contact, and the
/// enemy has not come the same way since.
std::vector<Route> routes_entered_by(const Arbiter& arbiter, Side side,
                                     const BySide<const std::vector<Counter>*>& stacks) {
  const Force& own = arbiter.force(side);
  const Force& other = arbiter.force(enemy_of(side));
  const Instant met =
      std::max(first_arrival(own, *stacks[side]), first_arrival(other, *stacks[enemy_of(side)]));
  const Instant since = std::min(met, arbiter.instant(Phase::arrivals));
  std::vector<Route> routes;
  for (const Counter counter : *stacks[side]) {
    const CounterState& state = own[counter];
    const auto has_followed = [&](Counter enemy) {
      return other[enemy].came_by == state.came_by && other[enemy].arrived > state.arrived;
    };
    const bool is_new =
        arbiter.setting.amended.strict_retreats ? state.is_newcomer : state.arrived >= since;
    if (state.came_by && is_new && !includes(routes, *state.came_by) &&
        std::ranges::none_of(*stacks[enemy_of(side)], has_followed))
      routes.push_back(*state.came_by);
  }
  std::ranges::sort(routes);
  return routes;
}

std::vector<Route> routes_both_came_by(const Arbiter& arbiter,
                                       const BySide<const std::vector<Counter>*>& stacks) {
  BySide<std::set<Route>> routes;
  for (const Side side : both_sides) {
    for (const Counter counter : *stacks[side]) {
      const CounterState& state = arbiter.force(side)[counter];
      if (state.is_newcomer && state.came_by) routes[side].insert(*state.came_by);
    }
  }
  std::vector<Route> both;
  std::ranges::set_intersection(routes[Side::first], routes[Side::second],
                                std::back_inserter(both));
  return both;
}

}  // namespace

bool call_bluff(const Arbiter& arbiter, Side side, const Contact& contact, Retreats& retreats) {
  const Army& army = arbiter.army(side);
  const std::vector<Counter> stack = arbiter.force(side).outside_at(contact.place);
  if (!army.troops_among(stack).empty()) return true;
  std::vector<Counter> decoys = stack;
  std::erase_if(decoys, [&](Counter counter) { return army[counter].kind != Kind::decoy; });
  arbiter.force(side).remove(decoys);
  see_leave(arbiter.campaign, side, contact.place);
  arbiter.report(public_mark(Deed::unmasked, side, {contact.place}, decoys),
                 {side, decoys.empty() ? Weight::major : Weight::setback, Weight::major},
                 "The {} side had no troops at {}{}.", arbiter.name(side),
                 arbiter.name(contact.place),
                 decoys.empty() ? "" : ", and lost " + counted(count_of(decoys), "decoy"));
  retreats.drive_out(side, contact, Leaving::unfought);
  return false;
}

Instant first_arrival(const Force& force, const std::vector<Counter>& counters) {
  Instant first = std::numeric_limits<Instant>::max();
  for (const Counter counter : counters) first = std::min(first, force[counter].arrived);
  return first;
}

void note_newcomers(const Arbiter& arbiter) {
  if (!arbiter.setting.amended.strict_retreats) return;
  const Census census = census_of(arbiter.campaign);
  for (const Side side : both_sides) {
    for (CounterState& each : arbiter.force(side).counters) {
      const bool has_just_come = each.came_by && each.arrived >= arbiter.instant(Phase::arrivals);
      each.is_newcomer = each.place && !each.inside &&
                         census[enemy_of(side)][*each.place].counters > 0 &&
                         (each.is_newcomer || has_just_come);
    }
  }
}

Answers answers_in(const Campaign& campaign, const BySide<const Order*>& orders) {
  const Order none;
  Answers answers;
  for (const Side side : both_sides) {
    for (const Contact& contact : campaign.contacts)
      answers[side][contact.place] = answer_at(
          contact.place, orders[side] != nullptr ? *orders[side] : none, campaign.forces[side]);
  }
  return answers;
}

Contact contact_at(const Arbiter& arbiter, Place place) {
  const std::vector<Counter> first = arbiter.force(Side::first).outside_at(place);
  const std::vector<Counter> second = arbiter.force(Side::second).outside_at(place);
  const BySide<const std::vector<Counter>*> stacks{{&first, &second}};
  Contact contact{place};
  for (const Side side : both_sides) {
    contact.counts[side] = count_of(*stacks[side]);
    contact.entered_by[side] = routes_entered_by(arbiter, side, stacks);
  }
  contact.crowded = routes_both_came_by(arbiter, stacks);
  return contact;
}

std::vector<Contact> contacts_in(const Arbiter& arbiter) {
  const Census census = census_of(arbiter.campaign);
  std::set<Place> places;
  for (const Side side : both_sides) {
    for (CounterState& each : arbiter.force(side).counters) {
      each.has_met_the_enemy =
          each.place && !each.inside && census[enemy_of(side)][*each.place].counters > 0;
      if (each.has_met_the_enemy) places.insert(*each.place);
    }
  }
  std::vector<Contact> contacts;
  contacts.reserve(places.size());
  for (const Place place : places) contacts.push_back(contact_at(arbiter, place));
  return contacts;
}

void settle_contacts(const Arbiter& arbiter, const Answers& answers) {
  Retreats retreats(arbiter);
  std::vector<Contact> fought;
  std::vector<std::pair<Side, Place>> sheltering;
  for (const Contact& contact : arbiter.campaign.contacts) {
    bool both_stand = true;
    for (const Side side : both_sides) {
      const Answer& answer = answers[side].at(contact.place);
      if (answer.retreats && retreats.give_way(side, contact, answer.to)) both_stand = false;
      if (answer.shelters && can_shelter(arbiter.setting, arbiter.campaign.owners,
                                         arbiter.force(side), side, contact.place)) {
        sheltering.emplace_back(side, contact.place);
        both_stand = false;
      }
    }
    if (!both_stand) continue;
    arbiter.report(public_mark(Deed::stood, {}, {contact.place}), Weight::routine,
                   "Both sides stood at {}.", arbiter.name(contact.place));
    bool both_have_troops = true;
    for (const Side side : both_sides) {
      if (!call_bluff(arbiter, side, contact, retreats)) both_have_troops = false;
    }
    if (both_have_troops) fought.push_back(contact);
  }
  for (const auto& [side, place] : sheltering) shelter(arbiter, side, place);
  retreats.make(Phase::giving_way);
  arbiter.campaign.contacts = std::move(fought);
}

}  // namespace sealed::campaign
