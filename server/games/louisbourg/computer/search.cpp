#include <algorithm>
#include <bit>

#include "games/louisbourg/computer/imagine.hpp"
#include "games/louisbourg/computer/instinct.hpp"
#include "games/louisbourg/computer/players.hpp"
#include "games/louisbourg/prompt.hpp"
#include "games/louisbourg/turn.hpp"

namespace sealed::louisbourg {
namespace {

/// The turns that one decision may play out in imagination, over all its candidates.
constexpr int imagined_turns = 28'000;
constexpr int favour_for_instinct = 45;
constexpr int favour_for_staying_put = 20;
/// How often the garrison supposes that the enemy will storm whatever the odds.
constexpr int headlong_percent = 40;
constexpr int deployments_tried = 16;

struct Candidate {
  Action action;
  /// Added to each trial. With so few trials luck can outweigh merit, and this settles such cases
  /// in favour of the order that makes sense on its face.
  int favour = 0;
  int score = 0;
};

Counter weakest(const View& view, Counters regiments) {
  return *std::ranges::min_element(regiments, {}, [&](Counter each) { return view.figures[each]; });
}

/// The ways worth trying to split a stack: all of it, all but a guard, a raiding party, a leader
/// going to fetch stranded troops, and a decoy by itself.
std::vector<Counters> parties_from(const View& view, Counters stack) {
  const Scenario& scenario = *view.scenario;
  const Counters decoys = stack & scenario.decoys;
  const Counters leaders = stack & scenario.leaders;
  std::vector<Counters> parties;
  const auto add = [&](Counters party) {
    if (can_march(scenario, party) && std::ranges::find(parties, party) == parties.end()) {
      parties.push_back(party);
    }
  };
  if (!decoys.empty()) add(decoys.front());
  if (leaders.empty()) return parties;
  add(stack);
  const Counter senior = scenario.commander(stack).value();
  const Counters spare = leaders - senior;
  const Counters one_decoy = decoys.empty() ? Counters{} : decoys.front();
  Counters regiments = stack & scenario.regiments;
  Counters guard;
  while (regiments.size() > 1) {
    guard |= weakest(view, regiments);
    regiments -= guard;
    // A large guard keeps a leader, so that it can move again, and a decoy swells the party.
    if (guard.size() <= 2 || spare.empty()) {
      if (guard.size() <= 3 || regiments.size() <= 2) add(stack - guard - one_decoy);
    } else {
      add(regiments | spare.front() | one_decoy);
    }
  }
  if (!spare.empty()) add(spare.front());
  return parties;
}

std::vector<Candidate> turn_candidates(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  std::vector<Candidate> candidates{
      {instinct(imagine(view, random), view.side(), random), favour_for_instinct},
      {Hold{}, favour_for_staying_put}};
  for (const Place from : scenario.everywhere) {
    for (const Counters party : parties_from(view, view.stack(from))) {
      for (const Place to : scenario.ways[view.side()][from]) {
        // A leader alone has no business anywhere but with his own troops.
        const bool lone_leader = party.meets(scenario.leaders) && !party.meets(scenario.regiments);
        if (lone_leader && !view.ground(view.side()).contains(to)) continue;
        candidates.push_back({Move{party, from, to}});
      }
    }
  }
  if (view.side() == garrison) return candidates;
  for (const Place site : view.unused_guns > 0 ? open_sites(view) : Places{}) {
    candidates.push_back({Gallery{site}, favour_for_staying_put});
  }
  for (const Place from : storming_places(view)) candidates.push_back({Assault{from}});
  return candidates;
}

std::vector<Candidate> candidates_for(const View& view, Random& random) {
  const Scenario& scenario = *view.scenario;
  std::vector<Candidate> candidates;
  if (view.phase == Phase::deployment) {
    while (candidates.size() < deployments_tried) {
      candidates.push_back({sensible_deployment(scenario, random)});
    }
  } else if (const Contact* contact = view.question()) {
    if (may_stand(view, *contact)) candidates.push_back({Stand{}});
    if (contact->crossed) candidates.push_back({Retreat{}});
    for (const Place refuge : contact->refuges[view.side()])
      candidates.push_back({Retreat{refuge}});
  } else if (view.turn == 1 && view.side() == besieger) {
    for (const Place beach : scenario.beaches) candidates.push_back({Land{beach}});
  } else {
    return turn_candidates(view, random);
  }
  return candidates;
}

/// Winning is nearly all that counts. The rest tells apart orders that win or lose alike.
int score_for(const Campaign& ended, Side side) {
  const Scenario& scenario = *ended.scenario;
  const auto share_left = [&](Side whose) {
    return 100 * total(ended.figures, scenario.army[whose]) /
           total(ended.settings.full_strength, scenario.army[whose]);
  };
  const int speed = ended.ending == Ending::assault ? 4 * (scenario.turns - ended.turn) : 0;
  const int besieger_score = (winner(ended) == besieger ? 1000 : 0) + speed +
                             40 * total(ended.galleries) + share_left(besieger) -
                             share_left(garrison);
  return side == besieger ? besieger_score : -besieger_score;
}

/// Plays `first` for `side`, and then both sides by instinct to the end of the game.
int play_out(Campaign campaign, Side side, const Action& first, Random luck) {
  ScratchDice dice(luck);
  Resolution resolution(dice);
  const bool stormed = side == garrison && luck.chance(headlong_percent);
  const auto by_habit = [&](Side who) {
    return stormed && who == besieger ? headlong(campaign, luck) : instinct(campaign, who, luck);
  };
  for (bool opening = true; !campaign.ending; opening = false) {
    BySide<Order> orders{};
    BySide<const Order*> given{};
    for (const Side each : {enemy_of(side), side}) {
      if (!asks(campaign, each)) continue;
      orders[each].action = opening && each == side ? first : by_habit(each);
      given[each] = &orders[each];
    }
    resolve(campaign, given, resolution);
  }
  return score_for(campaign, side);
}

/// Successive halving: every round tries the remaining candidates in the same imagined campaigns
/// with the same luck, and drops the worse half.
Action best_of(std::vector<Candidate> candidates, const View& view, Random& random) {
  const int rounds = static_cast<int>(std::bit_width(candidates.size() - 1));
  const int turns_left = view.scenario->turns - view.turn + 2;
  while (candidates.size() > 1) {
    const int trials = imagined_turns / (rounds * turns_left * static_cast<int>(candidates.size()));
    for (int trial = 0; trial < std::clamp(trials, 1, 150); ++trial) {
      const Campaign campaign = imagine(view, random);
      const Random luck = random.fork();
      for (Candidate& each : candidates)
        each.score += each.favour + play_out(campaign, view.side(), each.action, luck);
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
    candidates.resize((candidates.size() + 1) / 2);
  }
  return candidates.front().action;
}

}  // namespace

Order computer_order(const View& view, Random& random, Effort effort) {
  if (view.battle) return {QuickBattle{}};
  if (effort == Effort::reflex) return {instinct(imagine(view, random), view.side(), random)};
  return {best_of(candidates_for(view, random), view, random)};
}

}  // namespace sealed::louisbourg
