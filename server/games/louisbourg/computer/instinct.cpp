#include "games/louisbourg/computer/instinct.hpp"

#include <algorithm>

#include "games/louisbourg/computer/appraisal.hpp"
#include "games/louisbourg/contacts.hpp"

namespace sealed::louisbourg {
namespace {

Action answer(const Campaign& campaign, const Contact& contact, Side side, const Temper& temper,
              Random& random) {
  const Scenario& scenario = *campaign.scenario;
  const Side enemy = enemy_of(side);
  const auto force = [&](Side whose) {
    return contact.crossed ? campaign.marching[whose] : campaign.stack(whose, contact.place);
  };
  if (may_stand(scenario, contact, side, force(side), campaign.marching[side])) {
    const int ours = total(campaign.figures, force(side));
    const int theirs = apparent_strength(campaign, enemy, force(enemy));
    const bool precious = campaign.galleries[contact.place] > 0 || scenario[contact.place].works;
    // Against a landing, the surf does half the work.
    if (campaign.turn == 1 && 3 * ours >= theirs) return Stand{};
    if (1000 * ours >= theirs * (precious ? temper.odds_for_a_prize : temper.odds_to_stand) *
                           random.between(7, 13))
      return Stand{};
  }
  if (contact.crossed) return Retreat{};
  const Places refuges = contact.refuges[side];
  const Place home = side == garrison ? scenario.fortress : campaign.beach.value();
  return Retreat{*std::ranges::min_element(
      refuges, {}, [&](Place place) { return scenario.marches_between[side][place][home]; })};
}

Place least_guarded_beach(const Campaign& campaign, Random& random) {
  std::vector<Place> beaches(campaign.scenario->beaches.begin(), campaign.scenario->beaches.end());
  random.shuffle(beaches);
  return std::ranges::min(beaches, {},
                          [&](Place beach) { return campaign.stacks[beach].size() / 2; });
}

/// Now and then the garrison marches out to a beach, so that no beach is ever a safe choice.
Action meet_the_landing(const Campaign& campaign, Random& random) {
  const Scenario& scenario = *campaign.scenario;
  const Counters stack = campaign.stack(garrison, scenario.fortress);
  const Places near = scenario.beaches & scenario.adjoining[scenario.fortress];
  if (near.empty() || !stack.meets(scenario.leaders) || random.chance(50)) return Hold{};
  return Move{stack, scenario.fortress, random.pick(near)};
}

/// Rank decides who commands, so these must leave the fortress if its ablest leader is to.
Counters seniors_of_the_ablest(const Scenario& scenario) {
  const Counters leaders = scenario.army[garrison] & scenario.leaders;
  const Counter ablest = *std::ranges::min_element(leaders, {}, [&](Counter each) {
    return std::pair(scenario[each].quality, scenario[each].rank);
  });
  return leaders.where([&](Counter each) { return scenario[each].rank < scenario[ablest].rank; });
}

}  // namespace

Action instinct(const Campaign& campaign, Side side, Random& random, const Doctrine& weights) {
  if (campaign.phase == Phase::deployment) return sensible_deployment(*campaign.scenario, random);
  if (const Contact* contact = question_for(campaign.contacts, side)) {
    return answer(campaign, *contact, side,
                  side == besieger ? weights.besiegers : weights.garrisons, random);
  }
  if (campaign.turn > 1) return appraise_turn(campaign, side, weights, random);
  return side == besieger ? Land{least_guarded_beach(campaign, random)}
                          : meet_the_landing(campaign, random);
}

Action headlong(const Campaign& campaign, Random& random) {
  const Scenario& scenario = *campaign.scenario;
  const Places led = scenario.everywhere.where([&](Place place) {
    return campaign.stack(besieger, place).meets(scenario.leaders) &&
           !campaign.regiments(besieger, place).empty();
  });
  if (campaign.phase != Phase::orders || led.empty()) return instinct(campaign, besieger, random);
  const Place camp = *std::ranges::max_element(led, {}, [&](Place place) {
    return total(campaign.figures, campaign.stack(besieger, place));
  });
  if (scenario.approaches.contains(camp) && campaign.galleries[camp] > 0) return Assault{camp};
  if (campaign.unused_guns == 0) return instinct(campaign, besieger, random);
  if (scenario.approaches.contains(camp)) return Gallery{camp};
  const Places ways = scenario.ways[besieger][camp];
  const Place next = *std::ranges::min_element(ways, {}, [&](Place place) {
    return scenario.marches_between[besieger][place][scenario.approaches.front()];
  });
  return Move{campaign.stack(besieger, camp), camp, next};
}

Deploy sensible_deployment(const Scenario& scenario, Random& random) {
  const Counters army = scenario.army[garrison];
  const Places outposts = scenario.beaches | scenario.batteries | scenario.approaches;
  Deploy deploy;
  Counters at_home = army;
  const auto post = [&](Counters kind, Place place) {
    if (!at_home.meets(kind)) return;
    const Counter counter = random.pick(at_home & kind);
    at_home -= counter;
    deploy.stacks[place] |= counter;
  };
  const Counters sent_away = random.chance(75) ? seniors_of_the_ablest(scenario) : Counters{};
  Places manned;
  for (int parties = random.between(0, 2); parties > 0; --parties) {
    const Place place = random.pick(random.chance(70) ? outposts : scenario.everywhere);
    manned |= place;
    // Without a leader it could never come home.
    post(at_home.meets(sent_away) ? sent_away : scenario.leaders, place);
    for (int count = random.between(1, 2); count > 0; --count) post(scenario.regiments, place);
  }
  while (at_home.meets(sent_away)) {
    const Place place = random.pick(outposts);
    manned |= place;
    post(sent_away, place);
  }
  while (at_home.meets(scenario.decoys)) {
    post(scenario.decoys, random.pick(!manned.empty() && random.chance(50) ? manned : outposts));
  }
  return deploy;
}

}  // namespace sealed::louisbourg
