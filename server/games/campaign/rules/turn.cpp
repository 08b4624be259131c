#include "games/campaign/rules/turn.hpp"

#include <algorithm>

#include "games/campaign/rules/battle.hpp"
#include "games/campaign/rules/contact.hpp"
#include "games/campaign/rules/marching.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/supply.hpp"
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
void draw_weather(const Umpire& umpire) {
  const std::vector<Weather>& table = umpire.setting.weather;
  if (table.empty()) return;
  int chances = 0;
  for (const Weather& row : table) chances += row.chance;
  int die = chances == 1 ? 1 : umpire.roll("weather", chances);
  const auto row =
      std::ranges::find_if(table, [&](const Weather& each) { return (die -= each.chance) <= 0; });
  umpire.campaign.weather = static_cast<int>(row - table.begin());
  umpire.tell(Audience::everyone(), LineKind::event, "Weather: {}.", weather_in_words(*row));
}

/// Rule 7. A place goes to the side that has troops there and no enemy.
void claim_places(Campaign& campaign, Instant arrived_since = 0) {
  const Census census = census_of(campaign);
  for (const Side side : both_sides) {
    for (const CounterState& each : campaign.forces[side].counters) {
      if (each.place && each.strength > 0 && each.arrived >= arrived_since &&
          census[enemy_of(side)][*each.place].counters == 0)
        campaign.owners[*each.place] = side;
    }
  }
}

void bring_on_counters(const Umpire& umpire) {
  const int turn = umpire.campaign.turn;
  for (const Side side : both_sides) {
    std::map<Place, std::vector<Counter>> arrivals;
    for (const Counter counter : umpire.army(side).counters.numbers()) {
      CounterState& state = umpire.force(side)[counter];
      if (!state.due_at || umpire.army(side)[counter].arrives != turn) continue;
      state.place = std::exchange(state.due_at, std::nullopt);
      state.arrived = umpire.instant(Phase::arrivals);
      if (turn > 1) arrivals[state.place.value()].push_back(counter);
    }
    for (const auto& [place, counters] : arrivals) {
      umpire.report(secret_mark(Deed::appeared, side, {place}, counters), "{} arrived at {}.",
                    counters_in_words(umpire.army(side), counters), umpire.name(place));
    }
  }
  if (turn > 1) claim_places(umpire.campaign, umpire.instant(Phase::arrivals));
}

void begin_turn(const Umpire& umpire) {
  Campaign& campaign = umpire.campaign;
  umpire.tell(Audience::everyone(), LineKind::heading, "Turn {} of {}", ++campaign.turn,
              umpire.setting.turns);
  draw_weather(umpire);
  bring_on_counters(umpire);
  look_around(campaign);
  campaign.stage = Stage::marches;
}

void end_turn(const Umpire& umpire) {
  Campaign& campaign = umpire.campaign;
  claim_places(campaign);
  release_held_columns(umpire);
  claim_places(campaign);
  suffer_attrition(umpire);
  look_around(campaign);
  campaign.finish = finish_of(campaign);
  campaign.stage = campaign.finish ? Stage::over : Stage::marches;
}

void fight_battles(const Umpire& umpire, const std::map<Place, Verdict>& from_the_table) {
  finish_battles(umpire, from_the_table);
  end_turn(umpire);
}

void answer_contacts(const Umpire& umpire, const BySide<const Order*>& orders) {
  Campaign& campaign = umpire.campaign;
  campaign.choosing = {};
  settle_contacts(umpire, orders);
  join_battles(umpire);
  const auto is_fought = [](const Battle& battle) { return !battle.overrun_by; };
  if (!campaign.tabletop || std::ranges::none_of(campaign.battles, is_fought))
    return fight_battles(umpire, {});
  look_around(campaign);
  campaign.stage = Stage::table;
}

void play_marches(const Umpire& umpire) {
  Campaign& campaign = umpire.campaign;
  campaign.marks.clear();
  march(umpire);
  campaign.contacts = contacts_in(umpire);
  if (campaign.contacts.empty()) return end_turn(umpire);
  look_around(campaign);
  std::vector<Place> places;
  places.reserve(campaign.contacts.size());
  for (const Contact& contact : campaign.contacts) places.push_back(contact.place);
  umpire.tell(Audience::everyone(), LineKind::event, "Contact at {}.",
              places_in_words(umpire.setting, places));
  campaign.stage = Stage::contacts;
  for (const Side side : both_sides)
    campaign.choosing[side] = campaign.forces[side].on_contact == OnContact::ask;
  if (!includes(campaign.choosing, true)) answer_contacts(umpire, {});
}

/// Does the work, and then tells each viewer what has come into sight.
template <class Work>
void under_watch(const Umpire& umpire, Work work) {
  const auto before = umpire.campaign.intelligence;
  work();
  for (const Viewer viewer : fogged_viewers) report_sightings(umpire, viewer, before[viewer]);
}

Force force_at_the_start(const Army& army, int turns) {
  Force force;
  for (const CounterInfo& info : army.counters) {
    force.counters.push_back(
        info.arrives > turns ? CounterState{}
                             : CounterState{.due_at = info.at.at(0), .strength = info.strength});
  }
  return force;
}

}  // namespace

Campaign begin_campaign(const Definition& definition, bool tabletop, Resolution& resolution) {
  Campaign campaign;
  campaign.definition = &definition;
  campaign.tabletop = tabletop;
  for (const PlaceInfo& place : definition.setting.places) campaign.owners.push_back(place.owner);
  for (Intelligence& known : campaign.intelligence) known.owners = campaign.owners;
  for (const Side side : both_sides)
    campaign.forces[side] = force_at_the_start(definition.armies[side], definition.setting.turns);
  const Umpire umpire(campaign, resolution);
  if (has_deployment(definition)) {
    umpire.tell(Audience::everyone(), LineKind::heading, "Deployment");
  } else {
    under_watch(umpire, [&] { begin_turn(umpire); });
  }
  return campaign;
}

bool asks(const Campaign& campaign, Side side) {
  return campaign.stage == Stage::contacts ? campaign.choosing[side]
                                           : campaign.stage != Stage::over;
}

void resolve(Campaign& campaign, const BySide<const Order*>& orders, Resolution& resolution) {
  const Umpire umpire(campaign, resolution);
  for (const Side side : both_sides) {
    if (orders[side] != nullptr && campaign.stage != Stage::table)
      give_order(umpire.setting, umpire.army(side), *orders[side], umpire.force(side));
  }
  under_watch(umpire, [&] {
    switch (campaign.stage) {
      case Stage::deployment: campaign.stage = Stage::marches; break;
      case Stage::marches: return play_marches(umpire);
      case Stage::contacts: return answer_contacts(umpire, orders);
      case Stage::table: return fight_battles(umpire, orders[Side::first]->verdicts);
      case Stage::over: break;
    }
  });
  // What was seen in one turn is told before the next is begun.
  if (campaign.stage == Stage::marches) under_watch(umpire, [&] { begin_turn(umpire); });
}

}  // namespace sealed::campaign
