#include "engine/computer/search.hpp"
#include <algorithm>
#include <array>
#include <ranges>
#include "games/louisbourg/computer/appraisal.hpp"
#include "games/louisbourg/computer/imagine.hpp"
#include "games/louisbourg/computer/instinct.hpp"
#include "games/louisbourg/computer/players.hpp"
#include "games/louisbourg/prompt.hpp"
#include "games/louisbourg/turn.hpp"

namespace sealed::louisbourg {
namespace {

/// The turns that one decision may play out in imagination, over all its candidates.
constexpr int imagined_turns = 15'000;
constexpr int imagined_turns_if_strong = 300'000;
constexpr std::size_t most_replies = 4;
/// No deployment can then be sure of drawing the landing to one beach.
constexpr IndexedArray<Effort, int, 3> most_percent_for_a_beach{{100, 64, 48}};
/// For each time that instinct gives an order, in so many deals of the counters.
constexpr int favour_for_instinct = 12;
constexpr int deals_for_instinct = 5;
constexpr int favour_for_staying_put = 20;
/// How often the garrison supposes that the enemy will storm whatever the odds.
constexpr int headlong_percent = 40;
/// How often a player supposes that he will play on by the patient weights, which are the best.
/// This counts for more than the number of trials does.
constexpr IndexedArray<Effort, int, 3> patient_percent{{0, 40, 100}};

constexpr IndexedArray<Effort, int, 3> deployments_tried{{1, 16, 48}};

struct Candidate {
  Action action;
  int favour = 0;
  /// Where a march goes on to, in the turns after.
  std::optional<Place> goal{};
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

std::vector<Candidate> turn_candidates(const View& view) {
  const Scenario& scenario = *view.scenario;
  std::vector<Candidate> candidates{{Hold{}, favour_for_staying_put}};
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

/// Instinct would turn back from a first step that it did not choose, and so never try the rest.
void add_longer_marches(std::vector<Candidate>& candidates, const View& view) {
  const Scenario& scenario = *view.scenario;
  const Side side = view.side();
  const Places prizes = (scenario.batteries - view.known.guns_taken - view.ground(side)) |
                        (side == garrison ? view.ground(besieger).where([&](Place place) {
                          return view.galleries[place] > 0 || place == view.known.beach;
                        })
                                          : Places{});
  for (std::size_t at = candidates.size(); at-- > 0;) {
    const Action action = candidates[at].action;
    const auto* move = std::get_if<Move>(&action);
    if (move == nullptr || !move->counters.meets(scenario.regiments)) continue;
    for (const Place goal : prizes - move->to) {
      if (scenario.first_steps[side][move->from][goal].contains(move->to))
        candidates.push_back({action, 0, goal});
    }
  }
}

/// How a side plays on in an imagined game. A garrison that is odd sits still, and a besieger who
/// is odd storms whatever the odds.
enum class Style : std::uint8_t { usual, bold, patient, odd };

Action in_the_style_of(Style style, const Campaign& campaign, Side side, Random& whims) {
  switch (style) {
    case Style::usual: break;
    case Style::bold: return instinct(campaign, side, whims, bold_weights);
    case Style::patient: return instinct(campaign, side, whims, patient_weights);
    case Style::odd:
      if (side == besieger) return headlong(campaign, whims);
      if (campaign.phase == Phase::orders) return Hold{};
  }
  return instinct(campaign, side, whims);
}

Style own_style(Effort effort, Random& random) {
  return random.chance(patient_percent[effort]) ? Style::patient : Style::usual;
}

void favour(std::vector<Candidate>& candidates, const Action& action) {
  auto found = std::ranges::find(candidates, action, &Candidate::action);
  if (found == candidates.end()) found = candidates.insert(found, {action});
  found->favour += favour_for_instinct;
}

std::vector<Candidate> candidates_for(const View& view, Random& random, Effort effort) {
  const Scenario& scenario = *view.scenario;
  std::vector<Candidate> candidates;
  if (view.phase == Phase::deployment) {
    while (std::ssize(candidates) < deployments_tried[effort]) {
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
    candidates = turn_candidates(view);
    for (int deal = 0; deal < deals_for_instinct; ++deal) {
      const Style style = own_style(effort, random);
      favour(candidates, in_the_style_of(style, imagine(view, random), view.side(), random));
    }
    if (effort == Effort::strong) add_longer_marches(candidates, view);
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

/// What the enemy may do this turn, other than by habit: nothing, or a march by the whole of a
/// stack.
struct Reply {
  Place from{};
  std::optional<Place> to{};

  std::optional<Action> in(const Campaign& campaign, Side enemy) const {
    if (!to) return Hold{};
    const Counters stack = campaign.stack(enemy, from);
    return can_march(*campaign.scenario, stack) ? std::optional<Action>(Move{stack, from, *to})
                                                : std::nullopt;
  }
};

/// The marches that the side has most to fear are those of large stacks, onto what it values.
std::vector<Reply> replies_to(const View& view) {
  const Scenario& scenario = *view.scenario;
  const Side enemy = enemy_of(view.side());
  if (view.phase != Phase::orders || (view.turn == 1 && enemy == besieger)) return {};
  std::vector<std::pair<int, Reply>> ranked;
  for (const Place from : view.known.in_sight) {
    for (const Place to :
         view.known.counts[enemy][from] > 1 ? scenario.ways[enemy][from] : Places{}) {
      const int worth = (view.ground(view.side()).contains(to) ? 2 + 2 * view.galleries[to] : 0) +
                        (scenario[to].beach && (view.turn == 1 || to == view.known.beach) ? 2 : 0) +
                        (scenario[to].gun ? 1 : 0);
      if (worth > 0) ranked.emplace_back(-worth * view.known.counts[enemy][from], Reply{from, to});
    }
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Reply>::first);
  std::vector<Reply> replies{{}};
  for (const auto& [rank, reply] : ranked | std::views::take(most_replies - 1))
    replies.push_back(reply);
  return replies;
}

/// The longer the garrison has sat still, the likelier it is to go on doing so.
int idle_percent(const View& view) {
  return std::clamp(15 * (view.turn - 2 - view.known.garrison_stirred.value_or(0)), 0, 75);
}

Style guess_enemy_style(const View& view, Effort effort, Random& random) {
  constexpr std::array likely{Style::usual, Style::bold, Style::patient, Style::patient};
  if (random.chance(view.side() == garrison ? headlong_percent : idle_percent(view)))
    return Style::odd;
  return effort == Effort::strong ? random.pick(likely) : Style::usual;
}

/// The next step of a march to a goal, unless it has arrived or been turned back.
std::optional<Action> step_after(const Campaign& campaign, Side side, const Action& last,
                                 std::optional<Place> goal) {
  const auto* move = std::get_if<Move>(&last);
  if (!goal || move == nullptr || move->to == *goal || campaign.phase != Phase::orders)
    return std::nullopt;
  const Counters column = move->counters & campaign.stacks[move->to];
  if (!can_march(*campaign.scenario, column)) return std::nullopt;
  return Move{column, move->to, campaign.scenario->first_steps[side][move->to][*goal].front()};
}

/// Plays the first orders that are given, and all others by instinct, to the end of the game.
int play_out(Campaign campaign, Side side, BySide<std::optional<Action>> first,
             std::optional<Place> goal, BySide<Style> styles, Random luck) {
  // Each turn has its own luck, and each try at a gallery too, so that two games which have parted
  // still share as much of it as they can.
  Random spadework = luck.scratch();
  Random whims = luck;
  Random dice = luck;
  int turn = -1;
  BySide<Order> orders{};
  for (bool is_as_before = false; !campaign.ending;) {
    if (std::exchange(turn, campaign.turn) != campaign.turn) {
      whims = luck.scratch();
      dice = luck.scratch();
    }
    BySide<const Order*> given{};
    const bool was_forced = first[side].has_value();
    for (const Side each : {enemy_of(side), side}) {
      if (!asks(campaign, each)) continue;
      if (!is_as_before)
        orders[each].action =
            first[each] ? *first[each] : in_the_style_of(styles[each], campaign, each, whims);
      first[each].reset();
      given[each] = &orders[each];
    }
    const bool is_quiet = !was_forced && campaign.phase == Phase::orders &&
                          std::holds_alternative<Hold>(orders[garrison].action) &&
                          (std::holds_alternative<Hold>(orders[besieger].action) ||
                           std::holds_alternative<Gallery>(orders[besieger].action));
    const int guns = campaign.unused_guns;
    if (campaign.phase == Phase::orders && std::holds_alternative<Gallery>(orders[besieger].action))
      dice = spadework.scratch();
    Resolution resolution(dice);
    resolve(campaign, given, resolution);
    first[side] = step_after(campaign, side, orders[side].action, goal);
    if (!first[side]) goal.reset();
    // Most of the time goes on instinct, and it need not be asked again while nothing happens.
    is_as_before = is_quiet && campaign.unused_guns == guns && campaign.starving.empty() &&
                   campaign.turn + closing_turns <= campaign.scenario->turns;
  }
  return score_for(campaign, side);
}

Action best_of(const std::vector<Candidate>& candidates, const View& view, Random& random,
               Effort effort) {
  const Side side = view.side();
  const std::vector<Reply> replies = replies_to(view);
  const int turns = effort == Effort::strong ? imagined_turns_if_strong : imagined_turns;
  const bool is_landing = std::holds_alternative<Land>(candidates[0].action);
  Dilemma dilemma{.favours = {},
                  .replies = 1 + replies.size(),
                  .imagine = {},
                  .trials = std::min(turns / (view.scenario->turns - view.turn + 4),
                                     turns / 60 * static_cast<int>(candidates.size())),
                  .most_percent = is_landing ? most_percent_for_a_beach[effort] : 100};
  for (const Candidate& each : candidates) dilemma.favours.push_back(each.favour);
  dilemma.imagine = [&](Random& dealing) -> Trial {
    BySide<Style> styles;
    styles[side] = own_style(effort, dealing);
    styles[enemy_of(side)] = guess_enemy_style(view, effort, dealing);
    return [&, styles, campaign = imagine(view, dealing)](std::size_t choice, std::size_t reply,
                                                          Random luck) {
      BySide<std::optional<Action>> first;
      first[side] = candidates[choice].action;
      if (reply > 0) first[enemy_of(side)] = replies[reply - 1].in(campaign, enemy_of(side));
      return play_out(campaign, side, first, candidates[choice].goal, styles, luck);
    };
  };
  return candidates[search(dilemma, random)].action;
}

}  // namespace

Order computer_order(const View& view, Random& random, Effort effort) {
  if (view.battle) return {QuickBattle{}};
  if (effort == Effort::reflex) return {instinct(imagine(view, random), view.side(), random)};
  return {best_of(candidates_for(view, random, effort), view, random, effort)};
}

}  // namespace sealed::louisbourg
