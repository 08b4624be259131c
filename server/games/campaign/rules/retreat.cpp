#include "games/campaign/rules/retreat.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/weighing.hpp"

namespace sealed::campaign {

void capture(const Arbiter& arbiter, Side side, Place place, const std::vector<Counter>& counters,
             std::string_view why) {
  Campaign& campaign = arbiter.campaign;
  Force& force = arbiter.force(side);
  const Weight blow = weight_of_a_blow(force, counters);
  campaign.casualties[side] += force.strength_of(counters);
  turn_over(campaign, side, counters);
  remove_in_sight(campaign, side, counters);
  see_leave(campaign, side, place);
  std::vector<std::string> names;
  names.reserve(counters.size());
  for (const Counter counter : counters) names.push_back(arbiter.army(side)[counter].name);
  arbiter.report(public_mark(Deed::captured, side, {place}, counters), {side, blow, Weight::major},
                 "{} Captured: {}.", why, list_in_words(names));
}

Retreats::Retreats(const Arbiter& arbiter)
    : arbiter_(&arbiter),
      census_(census_of(arbiter.campaign)),
      views_{
          {view_of(arbiter.campaign, Viewer::first), view_of(arbiter.campaign, Viewer::second)}} {}

WaysOut Retreats::true_ways_out(Side side, const Contact& contact, Leaving leaving) const {
  const auto has_troops = [this, side](Place place) {
    return census_[enemy_of(side)][place].troops > 0;
  };
  // The view still has any decoys that have just been removed.
  return {views_[side],
          contact,
          arbiter_->force(side).outside_at(contact.place),
          {has_troops, &arbiter_->campaign.owners},
          leaving};
}

/// A side learns why it cannot go where it meant to.
void Retreats::report_bars(const WaysOut& known, const WaysOut& real, Side side, Place from,
                           Place wish) const {
  std::vector<Place> meant = known.places_behind();
  if (!known.choices().empty() && real.is_enemy_ground(wish)) {
    arbiter_->campaign.intelligence[viewer_of(side)].owners.set(wish, enemy_of(side));
    arbiter_->report(secret_mark(Deed::barred, side, {from, wish}), Weight::major,
                     "There was no retreat from {} to {}, which the enemy had taken.",
                     arbiter_->name(from), arbiter_->name(wish));
  } else if (!includes(meant, wish)) {
    meant.push_back(wish);
  }
  for (const Place to : meant) {
    if (census_[enemy_of(side)][to].troops > 0)
      arbiter_->report(secret_mark(Deed::barred, side, {from, to}), Weight::major,
                       "Enemy troops barred the way from {} to {}.", arbiter_->name(from),
                       arbiter_->name(to));
  }
}

void Retreats::add(Side side, Place from, std::vector<Departure> departures) {
  for (Departure& each : departures) moves_.push_back({std::move(each), side, from});
}

bool Retreats::give_way(Side side, const Contact& contact, std::optional<Place> wish) {
  const auto known = known_retreats(views_[side], contact);
  if (!known) return false;
  const Place first = wish.value_or(known->front());
  const WaysOut real = true_ways_out(side, contact, Leaving::unfought);
  report_bars(WaysOut(views_[side], contact), real, side, contact.place, first);
  std::vector<Departure> departures = real.departures(first);
  if (std::ranges::any_of(departures, [](const Departure& each) { return !each.exit; }))
    return false;
  add(side, contact.place, std::move(departures));
  return true;
}

void Retreats::drive_out(Side side, const Contact& contact, Leaving leaving) {
  add(side, contact.place, true_ways_out(side, contact, leaving).departures());
}

void Retreats::make(Phase phase) const {
  for (const Move& move : moves_) {
    if (move.exit) {
      withdraw(move, phase);
    } else {
      capture(*arbiter_, move.side, move.from, move.counters,
              fmt::format("The {} side had nowhere to go from {}.", arbiter_->name(move.side),
                          arbiter_->name(move.from)));
    }
  }
}

void Retreats::withdraw(const Move& move, Phase phase) const {
  const auto [route, to] = move.exit.value();
  Force& force = arbiter_->force(move.side);
  force.halt(move.counters);
  for (const Counter counter : move.counters) {
    CounterState& state = force[counter];
    state.place = to;
    state.came_by = route;
    state.arrived = arbiter_->instant(phase);
    state.debt = std::max(state.debt, arbiter_->setting[route].cost);
    state.has_marched = true;
    state.aboard = stays_aboard(arbiter_->setting, arbiter_->army(move.side)[counter].kind, to);
  }
  see_leave(arbiter_->campaign, move.side, move.from, to, count_of(move.counters));
  arbiter_->report(public_mark(Deed::retreated, move.side, {move.from, to}, move.counters),
                   // After a battle, the news is who won it.
                   phase == Phase::retreats ? Weight::routine : Weight::major,
                   "The {} side retreated from {} to {}.", arbiter_->name(move.side),
                   arbiter_->name(move.from), arbiter_->name(to));
}

}  // namespace sealed::campaign
