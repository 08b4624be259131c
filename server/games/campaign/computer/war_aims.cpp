#include "games/campaign/computer/war_aims.hpp"

#include <algorithm>

#include "games/campaign/rules/judge.hpp"
#include "games/campaign/terms.hpp"

namespace sealed::campaign {
namespace {

using Test = Condition::Test;

/// To the winner, as a multiple of the best place.
constexpr int worth_of_victory = 6;

int worth_of(const CampaignEvent& event, int prize, int turns_left) {
  if (event.declaration() != nullptr) return worth_of_victory * prize;
  int worth = event.effects.empty() ? 0 : prize / 4;
  for (const Effect& effect : event.effects) {
    if (const auto* award = std::get_if<Award>(&effect.ruling))
      worth += 100 * std::min(1000, std::abs(award->points.number)) *
               (event.repeats ? std::min(5, turns_left) : 1);
  }
  return worth * event.chance / 100;
}

/// Where the enemy's counters that a condition names were last shown.
std::vector<Place> haunts_of(const View& seen, const Who& who) {
  std::vector<Place> places;
  for (const auto& [side, id] : who) {
    for (const KnownCounter& each : seen.known[side]) {
      if (side != seen.side() && each.face->id == id && !each.lost && each.turn + 2 >= seen.turn)
        places.push_back(each.place);
    }
  }
  return places;
}

bool is_lost_by(const CampaignEvent& term, Side side) {
  return term.declaration()->winner == enemy_of(side);
}

bool is_named(const View& seen, const Body& body, const Who& who) {
  return std::ranges::any_of(who, [&](const Naming& each) {
    return each.side == seen.side() &&
           std::ranges::find_first_of(body.counters, counters_called(seen.army(), each.id, true)) !=
               body.counters.end();
  });
}

void send_to_the_nearest(const View& seen, const std::vector<Objective>& objectives,
                         const std::vector<Place>& goals, Body& body) {
  const Objective* nearest = nullptr;
  for (const Objective& each : objectives) {
    if (includes(goals, each.place) &&
        (nearest == nullptr || turns_to(seen, body, each) < turns_to(seen, body, *nearest)))
      nearest = &each;
  }
  if (nearest == nullptr) return;
  body.objective = nearest;
  body.stops_short = false;
}

/// On an errand it takes all that are with it but scouts. Otherwise it follows the strongest.
void escort(Body& charge, bool is_on_an_errand, std::vector<Body>& bodies) {
  std::vector<Body*> guards;
  for (Body& each : bodies) {
    if (&each != &charge && each.place == charge.place && each.speed > 0 && each.worth > 0 &&
        !each.scouts)
      guards.push_back(&each);
  }
  if (guards.empty() || charge.speed == 0) return;
  if (!is_on_an_errand) guards = {std::ranges::max(guards, {}, &Body::worth)};
  const Body leads = is_on_an_errand ? charge : *guards[0];
  guards.push_back(&charge);
  const int speed = std::ranges::min(guards, {}, &Body::speed)->speed;
  for (Body* each : guards) {
    each->objective = leads.objective;
    each->stops_short = leads.stops_short;
    each->speed = speed;
  }
}

}  // namespace

std::map<Place, int> values_for_the_terms(const View& seen, int prize) {
  std::map<Place, int> values;
  for (const CampaignEvent& event : seen.public_events) {
    const auto heard = seen.heard_of.find(event.id);
    const bool is_spent = !event.repeats && heard != seen.heard_of.end() && heard->second > 0;
    if (is_spent || has_lapsed(event, seen.turn)) continue;
    const int worth = worth_of(event, prize, seen.setting->turns - seen.turn + 1);
    for (const Condition& condition : event.when) {
      const int shares = condition.test == Test::owns ? condition.number : 1;
      for (const Place place : condition.places) values[place] += worth / shares;
      if (condition.test != Test::is_lost || !event.bears_on_victory()) continue;
      for (const Place place : haunts_of(seen, condition.who)) values[place] += worth / 2;
    }
  }
  return values;
}

std::vector<Place> places_that_must_be_held(const View& seen) {
  std::vector<Place> places;
  if (const auto capital = (*seen.setting)[seen.side()].capital) places.push_back(*capital);
  for (const CampaignEvent* term : terms_in_force(seen)) {
    if (!is_lost_by(*term, seen.side())) continue;
    for (const Condition& condition : term->when) {
      const bool is_one_short =
          condition.test != Test::owns ||
          nearness_of(condition, seen).has == condition.number - (condition.is_negated ? 0 : 1);
      if (!is_one_short || condition.test == Test::wins_a_battle) continue;
      for (const Place place : condition.places) {
        if (seen.intelligence.owners[place] == seen.side()) places.push_back(place);
      }
    }
  }
  return places;
}

std::vector<Place> places_to_be_reached(const View& seen) {
  std::vector<Place> places;
  for (const CampaignEvent* term : terms_in_force(seen)) {
    if (term->declaration()->winner != seen.side()) continue;
    for (const Condition& each : term->when) {
      if (!each.is_negated && (each.test == Test::is_at || each.test == Test::has_troops_at))
        places.insert(places.end(), each.places.begin(), each.places.end());
    }
  }
  return places;
}

Doctrine suited_to_the_terms(const View& seen, Doctrine doctrine) {
  bool a_defeat_loses = false;
  bool a_victory_wins = false;
  for (const CampaignEvent* term : terms_in_force(seen)) {
    for (const Condition& each : term->when) {
      if (each.is_negated || each.test != Test::wins_a_battle) continue;
      (is_lost_by(*term, seen.side()) ? a_defeat_loses : a_victory_wins) = true;
    }
  }
  if (a_defeat_loses) {
    doctrine.odds_to_attack = doctrine.odds_to_attack * 5 / 4;
    doctrine.massing *= 3;
  }
  if (a_victory_wins) doctrine.hunting = std::max(4 * doctrine.hunting, 400);
  return doctrine;
}

void look_after_those_in_the_terms(const View& seen, const std::vector<Objective>& objectives,
                                   std::vector<Body>& bodies) {
  const std::vector<const CampaignEvent*> terms = terms_in_force(seen);
  for (Body& body : bodies) {
    bool has_an_errand = false;
    bool is_precious = false;
    for (const CampaignEvent* term : terms) {
      for (const Condition& each : term->when) {
        if (each.is_negated || !is_named(seen, body, each.who)) continue;
        is_precious = is_precious || (each.test == Test::is_lost && is_lost_by(*term, seen.side()));
        if (each.test != Test::is_at || term->declaration()->winner != seen.side()) continue;
        has_an_errand = true;
        send_to_the_nearest(seen, objectives, each.places, body);
      }
    }
    if (has_an_errand || is_precious) escort(body, has_an_errand, bodies);
  }
}

std::vector<CampaignEvent> terms_to_imagine(const View& seen) {
  std::vector<CampaignEvent> terms;
  for (const CampaignEvent* term : terms_in_force(seen)) {
    if (term->cards > 0) continue;
    CampaignEvent& imagined = terms.emplace_back(*term);
    imagined.effects = {{*term->declaration(), ""}};
    // What is known to have happened stays so, and no other event is imagined.
    std::erase_if(imagined.when, [&](const Condition& each) {
      return each.test == Test::after && nearness_of(each, seen).holds.value_or(false);
    });
  }
  return terms;
}

}  // namespace sealed::campaign
