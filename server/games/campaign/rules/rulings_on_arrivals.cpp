// Rulings that set counters down somewhere.

#include <algorithm>

#include "engine/files/names.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rules/detachments.hpp"
#include "games/campaign/rules/judge.hpp"
#include "games/campaign/rules/sight.hpp"
#include "games/campaign/rules/transports.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// Room for additions to the largest army that a file can have.
int most_counters_in(const Setting& setting) {
  return (setting.rules.detachments ? most_counters_with_detachments : most_counters) + 50;
}

struct Landing {
  Place place{};
  std::string words;
  /// The side whose garrison they join, since they were put with one of it.
  std::optional<Side> inside{};
};

/// Null unless it is on the table, to be fought there.
Battle* battle_on_the_table(const Judge& judge, Place place) {
  const auto found = std::ranges::find(judge.campaign.battles, place, &Battle::place);
  return found == judge.campaign.battles.end() || found->overrun_by ? nullptr : &*found;
}

/// This turn's contacts have been found, so there can be no more.
Objection check_room(const Judge& judge, BySide<bool> comers, Place place) {
  if (battle_on_the_table(judge, place) != nullptr) return std::nullopt;
  if (Objection objection = judge.check_quiet(place)) return objection;
  const auto will_be_there = [&](Side side) {
    return comers[side] || !judge.force(side).outside_at(place).empty();
  };
  if (judge.campaign.contacts.empty() || !std::ranges::all_of(both_sides, will_be_there))
    return std::nullopt;
  return fmt::format("That would make a new contact at {}. Wait until this turn’s are settled.",
                     judge.name(place));
}

Result<Landing, std::string> landing_with(const Judge& judge, const Who& who, BySide<bool> comers) {
  const Named named = judge.counters(who);
  for (const Side side : both_sides) {
    for (const Counter counter : named[side]) {
      const CounterState& state = judge.force(side)[counter];
      if (!state.place) continue;
      if (Objection objection = check_room(judge, comers, *state.place)) return *objection;
      return Landing{*state.place, judge.name(*state.place),
                     state.inside ? std::optional(side) : std::nullopt};
    }
  }
  return std::string("Nobody that it would be with is on the map.");
}

/// It rolls a die only if it has no objection.
Result<Landing, std::string> landing_for(const Judge& judge, const Where& where,
                                         BySide<bool> comers) {
  if (where.places.empty()) return landing_with(judge, where.with, comers);
  for (const Place place : where.places) {
    if (Objection objection = check_room(judge, comers, place)) return *objection;
  }
  const int choices = count_of(where.places);
  const int die = choices == 1 ? 1 : judge.figure({1, choices}).value;
  const Place place = where.places.at(static_cast<std::size_t>(die - 1));
  return Landing{place, judge.is_a_rehearsal() ? places_in_words(judge.setting, where.places, "or")
                                               : judge.name(place)};
}

/// A reserve is a counter whose turn to arrive is after the last. Once it has been on the map, it
/// can be lost.
void call_up_reserves(const Judge& judge, Side side, const std::vector<Counter>& counters) {
  const auto is_a_reserve = [&](Counter each) {
    return judge.army(side)[each].arrives > judge.setting.turns;
  };
  if (judge.setting.format < 2 || std::ranges::none_of(counters, is_a_reserve)) return;
  Army anew = judge.army(side);
  for (const Counter counter : counters) {
    if (is_a_reserve(counter)) anew.counters[counter].arrives = 1;
  }
  judge.campaign.reform(side, std::move(anew));
}

/// They come after those who were there, and before any who marched to the guns.
void join_battle(const Judge& judge, Battle& battle, Side side,
                 const std::vector<Counter>& counters) {
  std::vector<Counter>& fighters = battle.counters[side];
  fighters.insert(fighters.end() - count_of(battle.supporters[side]), counters.begin(),
                  counters.end());
  Contact& contact = *std::ranges::find(judge.campaign.contacts, battle.place, &Contact::place);
  contact.counts[side] += count_of(counters);
  draw_up(judge.campaign, side, counters);
  judge.proclaim(
      Audience::everyone(),
      fmt::format("brings {} into the battle at {}, for the {} side", judge.names(side, counters),
                  judge.name(battle.place), judge.name(side)));
}

void set_down(const Judge& judge, Side side, const std::vector<Counter>& counters,
              const Landing& landing) {
  const Place place = landing.place;
  Force& force = judge.force(side);
  Battle* battle = battle_on_the_table(judge, place);
  const bool is_strict = judge.setting.amended.strict_retreats;
  const bool is_deploying = judge.campaign.stage == Stage::deployment;
  const bool meets_the_enemy = !judge.force(enemy_of(side)).outside_at(place).empty();
  const bool goes_inside = battle != nullptr ? battle->assault && !force.garrison_of(place).empty()
                                             : landing.inside == side;
  // An event comes after all the turn's marching.
  const Instant now = judge.is_for_an_event() ? judge.instant(Phase::held_up_steps, 1)
                                              : judge.instant(Phase::arrivals);
  for (const Counter counter : counters) {
    const CounterInfo& info = judge.army(side)[counter];
    CounterState& state = force[counter];
    // It must not lose the way that it came.
    if (is_strict && state.place == place) {
      state.debt = 0;
      continue;
    }
    state = {.strength = state.is_in_play() ? state.strength : info.strength,
             .arrived = now,
             .is_newcomer = is_strict && meets_the_enemy && !goes_inside,
             .on_contact = state.on_contact,
             .keeps_out = state.keeps_out,
             .want = state.want,
             .hungry = state.hungry,
             .tired = state.tired,
             .inside = goes_inside};
    (is_deploying && info.arrives <= judge.setting.turns ? state.due_at : state.place) = place;
  }
  if (!is_deploying && battle == nullptr)
    arrive_aboard(judge.setting, judge.army(side), force, counters);
  if (battle != nullptr) join_battle(judge, *battle, side, counters);
  call_up_reserves(judge, side, counters);
}

/// That of the side's first counter of the kind, since a file may count in any unit.
int usual_speed(const Army& army, Kind kind) {
  const auto like = std::ranges::find(army.counters, kind, &Face::kind);
  if (army.counters.empty()) return 1;
  return std::max(1, (like == army.counters.end() ? army.counters.front() : *like).speed);
}

Objection check_addition(const Judge& judge, const Add& add, const std::string& name) {
  const Army& army = judge.army(add.side);
  if (Objection objection = objection_to_name(name, army, judge.setting[add.side]))
    return objection;
  if (count_of(army.counters) < most_counters_in(judge.setting)) return std::nullopt;
  return fmt::format(
      "The {} side has had {} counters, which is the limit. Put back one that it has lost.",
      judge.name(add.side), most_counters_in(judge.setting));
}

}  // namespace

Objection make(const Judge& judge, const Put& put) {
  const Named named = judge.counters(put.who);
  const BySide<bool> comers{{!named[Side::first].empty(), !named[Side::second].empty()}};
  if (!includes(comers, true)) return "Nobody that it names is in the campaign.";
  if (Objection objection = judge.check_clear(named)) return objection;
  const auto landing = landing_for(judge, put.where, comers);
  if (!landing) return landing.error();
  for (const Side side : both_sides) {
    if (!comers[side]) continue;
    judge.proclaim(side,
                   fmt::format("puts {} at {}", judge.names(side, named[side]), landing->words));
    judge.end_marches(side, named[side]);
    set_down(judge, side, named[side], *landing);
  }
  return std::nullopt;
}

Objection make(const Judge& judge, const Add& add) {
  Army army = judge.army(add.side);
  CounterInfo info{add.face};
  if (judge.is_for_an_event() && army.has_something_called(info.name)) {
    info.name = name_after(info.name, army);
    info.origin = std::exchange(info.id, id_from(info.name));
  }
  if (Objection objection = check_addition(judge, add, info.name)) return objection;
  BySide<bool> comers{};
  comers[add.side] = true;
  const auto landing = landing_for(judge, add.where, comers);
  if (!landing) return landing.error();
  const Judge::Figure strength = judge.figure(add.strength);
  info.strength = strength.value;
  info.speed = add.speed ? judge.figure(*add.speed).value : usual_speed(army, info.kind);
  info.at = {landing->place};
  if (add.group) info.group = add.group->id;
  if (is_troops(info.kind)) info.rations = judge.setting.rules.rations;
  const std::string what =
      is_troops(info.kind)
          ? fmt::format("{} {} {}", strength.words, name_of(info.quality), name_of(info.kind))
          : std::string(name_of(info.kind));
  judge.proclaim(add.side, fmt::format("gives the {} side {} ({}) at {}", judge.name(add.side),
                                       info.name, what, landing->words));
  army.counters.push_back(std::move(info));
  judge.campaign.reform(add.side, std::move(army));
  set_down(judge, add.side, {judge.force(add.side).counters.add({})}, *landing);
  return std::nullopt;
}

}  // namespace sealed::campaign
