#include "games/campaign/rules/turn.hpp"

#include <algorithm>

#include "games/campaign/rules/battle.hpp"
#include "games/campaign/rules/bridges.hpp"
#include "games/campaign/rules/contact.hpp"
#include "games/campaign/rules/depots.hpp"
#include "games/campaign/rules/detachments.hpp"
#include "games/campaign/rules/digging.hpp"
#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/forced_marches.hpp"
#include "games/campaign/rules/forts.hpp"
#include "games/campaign/rules/marching.hpp"
#include "games/campaign/rules/rations.hpp"
#include "games/campaign/rules/recruits.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// Rule 1. Both sides deploy if either has a choice, so being asked gives nothing away.
bool has_deployment(const Definition& definition) {
  return std::ranges::any_of(definition.armies, [](const Army& army) {
    return std::ranges::any_of(army.counters, &CounterInfo::has_a_choice);
  });
}

/// Rule 2.
void draw_weather(const Arbiter& arbiter) {
  const std::vector<Weather>& table = arbiter.setting.weather;
  const auto chance_of = [&](const Weather& row) {
    return row.is_in_season(arbiter.campaign.turn) ? row.chance : 0;
  };
  int chances = 0;
  for (const Weather& row : table) chances += chance_of(row);
  arbiter.campaign.weather.reset();
  if (chances == 0) return;
  int die = chances == 1 ? 1 : arbiter.roll("weather", chances);
  const auto row = std::ranges::find_if(
      table, [&](const Weather& each) { return (die -= chance_of(each)) <= 0; });
  arbiter.campaign.weather = static_cast<int>(row - table.begin());
  arbiter.tell(Audience::everyone(), LineKind::event,
               row->speed == 0 && row->sight == 0 ? Weight::none : Weight::routine, "Weather: {}.",
               weather_in_words(*row));
}

/// Rule 7. A place goes to the side that has troops there and no enemy, if they have paid their
/// way.
void claim_places(Campaign& campaign, Instant arrived_since = 0) {
  const Census census = census_of(campaign);
  for (const Side side : both_sides) {
    for (const CounterState& each : campaign.forces[side].counters) {
      const bool owes = campaign.setting().amended.strict_retreats && each.debt > 0;
      if (!each.place || each.strength == 0 || owes || each.arrived < arrived_since) continue;
      const Presence& enemy = census[enemy_of(side)][*each.place];
      if (enemy.counters + enemy.inside == 0) campaign.hand_over(*each.place, side);
    }
  }
}

void bring_on_counters(const Arbiter& arbiter) {
  const int turn = arbiter.campaign.turn;
  turn_back_recruits(arbiter);
  const Census before = census_of(arbiter.campaign);
  for (const Side side : both_sides) {
    std::map<Place, std::vector<Counter>> arrivals;
    for (const Counter counter : arbiter.army(side).counters.numbers()) {
      CounterState& state = arbiter.force(side)[counter];
      if (!state.due_at || arbiter.army(side)[counter].arrives > turn) continue;
      state.place = std::exchange(state.due_at, std::nullopt);
      state.arrived = arbiter.instant(Phase::arrivals);
      state.is_newcomer = arbiter.setting.amended.strict_retreats &&
                          before[enemy_of(side)][state.place.value()].counters > 0;
      arrivals[state.place.value()].push_back(counter);
    }
    for (const auto& [place, counters] : arrivals) {
      arrive_aboard(arbiter.setting, arbiter.army(side), arbiter.force(side), counters);
      if (turn == 1) continue;
      arbiter.report(secret_mark(Deed::appeared, side, {place}, counters), Weight::notable,
                     "{} arrived at {}.", counters_in_words(arbiter.army(side), counters),
                     arbiter.name(place));
    }
  }
  if (turn > 1) claim_places(arbiter.campaign, arbiter.instant(Phase::arrivals));
}

void begin_turn(const Arbiter& arbiter) {
  Campaign& campaign = arbiter.campaign;
  const auto& calendar = arbiter.setting.calendar;
  ++campaign.turn;
  arbiter.tell(Audience::everyone(), LineKind::heading, Weight::usual, "Turn {} of {}{}",
               campaign.turn, arbiter.setting.turns,
               calendar ? ": " + calendar->date_in_words(campaign.turn) : "");
  draw_weather(arbiter);
  bring_on_counters(arbiter);
  reckon_with_lost_ships(arbiter);
  look_around(campaign);
  campaign.stage = Stage::marches;
}

/// Both sides are judged on the same position, so troops that waste away still cut the enemy's
/// line.
void maintain_the_armies(const Arbiter& arbiter) {
  const BySide<Supply> supply{
      {Supply(arbiter.campaign, Side::first), Supply(arbiter.campaign, Side::second)}};
  feed_the_troops(arbiter, supply);
  provision_forts(arbiter, supply);
  settle_accounts(arbiter, supply);
}

void forget_the_turn(Force& force) {
  std::erase_if(force.tasks, [](const Task& task) { return task.job != Job::dig; });
  for (CounterState& each : force.counters)
    each.has_marched = each.has_met_the_enemy = each.has_fought = false;
}

void end_turn(const Arbiter& arbiter) {
  Campaign& campaign = arbiter.campaign;
  claim_places(campaign);
  reckon_with_lost_ships(arbiter);
  release_held_columns(arbiter);
  press_sieges(arbiter);
  claim_places(campaign);
  note_newcomers(arbiter);
  work_on_bridges(arbiter);
  dig(arbiter);
  build_depots(arbiter);
  maintain_the_armies(arbiter);
  reckon_with_lost_ships(arbiter);
  rest(arbiter);
  std::ranges::for_each(campaign.forces, forget_the_turn);
  try_events(arbiter);
  look_around(campaign);
  stop_short_of_cut_bridges(arbiter.anew());
  if (!campaign.finish) campaign.finish = finish_of(campaign);
  campaign.stage = campaign.finish ? Stage::over : Stage::marches;
}

void fight_battles(const Arbiter& arbiter, const std::map<Place, Verdict>& from_the_table) {
  finish_battles(arbiter, from_the_table);
  end_turn(arbiter);
}

void answer_contacts(const Arbiter& arbiter, const Answers& answers) {
  Campaign& campaign = arbiter.campaign;
  campaign.choosing = {};
  if (!campaign.contacts.empty()) settle_contacts(arbiter, answers);
  launch_assaults(arbiter);
  join_battles(arbiter);
  const auto is_fought = [](const Battle& battle) { return !battle.overrun_by; };
  if (!campaign.tabletop || std::ranges::none_of(campaign.battles, is_fought))
    return fight_battles(arbiter, {});
  look_around(campaign);
  campaign.stage = Stage::table;
}

void play_marches(const Arbiter& arbiter) {
  Campaign& campaign = arbiter.campaign;
  campaign.marks.clear();
  march(arbiter);
  note_newcomers(arbiter);
  campaign.contacts = contacts_in(arbiter);
  if (campaign.contacts.empty() && !has_assaults(campaign)) return end_turn(arbiter);
  if (campaign.contacts.empty()) return answer_contacts(arbiter, {});
  look_around(campaign);
  std::vector<Place> places;
  places.reserve(campaign.contacts.size());
  for (const Contact& contact : campaign.contacts) places.push_back(contact.place);
  arbiter.tell(Audience::everyone(), LineKind::event, Weight::major, "Contact at {}.",
               places_in_words(arbiter.setting, places));
  campaign.stage = Stage::contacts;
  for (const Side side : both_sides)
    campaign.choosing[side] = arbiter.setting.amended.sealed_standing_orders ||
                              campaign.forces[side].on_contact == OnContact::ask;
  if (!includes(campaign.choosing, true)) answer_contacts(arbiter, answers_in(campaign, {}));
}

void hand_out(const Arbiter& arbiter, Side side, const Order& order) {
  if (order.reorganises()) {
    Army anew = arbiter.army(side);
    reorganise(order, anew, arbiter.force(side));
    arbiter.campaign.reform(side, std::move(anew));
  }
  const Army& army = arbiter.army(side);
  const std::vector<Counter> stranded =
      give_order(arbiter.setting, army, order, arbiter.campaign.turn, arbiter.force(side));
  if (!stranded.empty())
    arbiter.tell(Audience::only(side), LineKind::event, Weight::major, "With no leader, {} halted.",
                 counters_in_words(army, stranded));
}

/// The full account has no sightings, so it is told of ground as it truly changes hands.
void report_conquests(const Arbiter& arbiter, const Owners& before) {
  const Owners& now = arbiter.campaign.owners;
  for (const Side side : both_sides) {
    std::vector<Place> taken = now.differences_from(before);
    std::erase_if(
        taken, [&](Place place) { return now[place] != side || !arbiter.setting.matters(place); });
    if (!taken.empty())
      arbiter.tell(Viewer::all_seeing, LineKind::event, Weight::major, "The {} side takes {}.",
                   arbiter.name(side), places_in_words(arbiter.setting, taken));
  }
}

/// Does the work, and then tells each viewer what has come into sight.
template <class Work>
void under_watch(const Arbiter& arbiter, Work work) {
  if (!arbiter.is_heard()) return work();
  const auto before = arbiter.campaign.intelligence;
  const Owners owners = arbiter.campaign.owners;
  work();
  report_conquests(arbiter, owners);
  for (const Viewer viewer : fogged_viewers) report_sightings(arbiter, viewer, before[viewer]);
}

Force force_at_the_start(const Army& army, int turns) {
  Force force{.treasury = army.treasury};
  for (const CounterInfo& info : army.counters)
    force.counters.push_back(info.arrives > turns ? CounterState{} : state_at_the_start(info));
  return force;
}

}  // namespace

Campaign begin_campaign(const Definition& definition, bool tabletop, Resolution& resolution) {
  Campaign campaign;
  campaign.belongs_to(definition);
  campaign.tabletop = tabletop;
  for (const Side side : both_sides)
    campaign.forces[side] = force_at_the_start(definition.armies[side], definition.setting.turns);
  const Arbiter arbiter(campaign, resolution);
  if (has_deployment(definition)) {
    arbiter.tell(Audience::everyone(), LineKind::heading, Weight::usual, "Deployment");
  } else {
    under_watch(arbiter, [&] { begin_turn(arbiter); });
  }
  return campaign;
}

bool asks(const Campaign& campaign, Side side) {
  return campaign.stage == Stage::contacts ? campaign.choosing[side]
                                           : campaign.stage != Stage::over;
}

Campaign as_things_stand(Campaign campaign) {
  Random no_dice{Key{}};
  Resolution unheard(no_dice);
  const Arbiter arbiter(campaign, unheard);
  press_sieges(arbiter);
  claim_places(campaign);
  maintain_the_armies(arbiter);
  return campaign;
}

void resolve(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution) {
  const Arbiter arbiter(campaign, resolution);
  // A standing order that is given with an answer is for later contacts.
  const Answers answers = answers_in(campaign, orders);
  for (const Side side : both_sides) {
    if (orders[side] != nullptr && campaign.stage != Stage::table)
      hand_out(arbiter, side, *orders[side]);
  }
  reckon_with_lost_ships(arbiter);
  under_watch(arbiter, [&] {
    switch (campaign.stage) {
      case Stage::deployment: campaign.stage = Stage::marches; break;
      case Stage::marches: return play_marches(arbiter);
      case Stage::contacts: return answer_contacts(arbiter, answers);
      case Stage::table: return fight_battles(arbiter, orders[Side::first]->verdicts);
      case Stage::over: break;
    }
  });
  // What was seen in one turn is told before the next is begun.
  const Arbiter next = arbiter.anew();
  if (campaign.stage == Stage::marches) under_watch(next, [&] { begin_turn(next); });
}

}  // namespace sealed::campaign
