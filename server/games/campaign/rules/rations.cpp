#include "games/campaign/rules/rations.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "games/campaign/rules/weighing.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

/// The troops at one place who lived on the same fare and have as much left, and what that cost
/// them.
struct Mess {
  std::vector<Counter> counters;
  int lost = 0;
};

void report_want(const Arbiter& arbiter, Side side, Place place, const Mess& mess) {
  const Army& army = arbiter.army(side);
  const bool had_rations = std::ranges::any_of(
      mess.counters, [&](Counter each) { return army[each].rations.has_value(); });
  const std::string who = counters_in_words(army, mess.counters);
  if (mess.lost == 0 && !had_rations)
    return arbiter.tell(Audience::only(side), LineKind::event, Weight::notable,
                        "Out of supply at {}: {}.", arbiter.name(place), who);
  arbiter.report(secret_mark(Deed::starved, side, {place}, mess.counters), Weight::setback,
                 "Out of supply at {}, {} {}{}{}.", arbiter.name(place), who,
                 had_rations ? "went hungry" : "", had_rations && mess.lost > 0 ? " and " : "",
                 mess.lost > 0 ? fmt::format("lost {}", mess.lost) : "");
}

void report_meal(const Arbiter& arbiter, Side side, Place place, Fare fare, const Mess& mess) {
  if (fare == Fare::nothing) return report_want(arbiter, side, place, mess);
  if (!arbiter.is_heard()) return;
  const Army& army = arbiter.army(side);
  const int left = fare == Fare::forage
                       ? arbiter.campaign.ground.forage_at(arbiter.setting, place) - 1
                       : least_rations(army, arbiter.force(side), mess.counters).value();
  arbiter.tell(Audience::only(side), LineKind::event, left == 0 ? Weight::major : Weight::notable,
               "Out of supply at {}, {} {}, with {} left.", arbiter.name(place),
               counters_in_words(army, mess.counters),
               fare == Fare::forage ? "lived off the country" : "ate their rations",
               left == 0 ? "nothing" : counted(left, "turn"));
}

void feed_side(const Arbiter& arbiter, Side side, const Supply& supply, std::set<Place>& foraged) {
  const Army& army = arbiter.army(side);
  Force& force = arbiter.force(side);
  const Force fed{force.counters};
  std::map<std::tuple<Place, Fare, std::optional<int>>, Mess> messes;
  std::vector<Counter> wasted_away;
  for (const Counter counter : force.counters.numbers()) {
    CounterState& state = force[counter];
    if (!state.place || state.strength == 0) continue;
    const bool is_supplied = supply.reaches(state);
    const Fare fare =
        fare_of(arbiter.setting, arbiter.campaign.ground, army[counter], state, is_supplied);
    live_on(fare, arbiter.setting.rules, army[counter], state);
    if (is_supplied) continue;
    Mess& mess =
        messes[{*state.place, fare,
                fare == Fare::rations ? rations_left(army[counter], state) : std::nullopt}];
    mess.counters.push_back(counter);
    mess.lost += fed[counter].strength - state.strength;
    if (fare == Fare::forage) foraged.insert(*state.place);
    if (state.strength == 0) wasted_away.push_back(counter);
  }
  for (const auto& [meal, mess] : messes)
    report_meal(arbiter, side, std::get<Place>(meal), std::get<Fare>(meal), mess);
  if (wasted_away.empty()) return;
  force.remove(wasted_away);
  arbiter.tell(Audience::only(side), LineKind::event, weight_of_a_blow(fed, wasted_away),
               "Nothing was left of {}.", counters_in_words(army, wasted_away));
}

}  // namespace

Fare fare_of(const Setting& setting, const Ground& ground, const CounterInfo& info,
             const CounterState& state, bool is_supplied) {
  if (is_supplied) return Fare::supplies;
  if (!state.inside && ground.forage_at(setting, state.place.value()) > 0) return Fare::forage;
  return state.want.eaten < info.rations ? Fare::rations : Fare::nothing;
}

void live_on(Fare fare, const HouseRules& rules, const CounterInfo& info, CounterState& state) {
  if (fare == Fare::supplies) state.want.eaten = 0;
  if (fare == Fare::rations) ++state.want.eaten;
  state.hungry = fare == Fare::nothing && (info.rations || rules.hungry_speed != 0);
  if (fare != Fare::nothing) return;
  state.want.wasted += rules.attrition * (rules.attrition_is_a_share ? state.strength : 100);
  state.strength -= std::min(state.strength, state.want.wasted / 100);
  state.want.wasted %= 100;
}

int most_wasted(const HouseRules& rules, int strength) {
  if (!rules.attrition_is_a_share) return rules.attrition;
  return static_cast<int>((std::int64_t{strength} * rules.attrition + 99) / 100);
}

void feed_the_troops(const Arbiter& arbiter, const BySide<Supply>& supply) {
  std::set<Place> foraged;
  for (const Side side : both_sides) {
    // For a side that is none the worse without supply, there is only the report to make.
    const bool matters = arbiter.setting.needs_supply(side) || arbiter.setting.uses.forage;
    if (arbiter.setting.traces_supply(side) && (matters || arbiter.is_heard()))
      feed_side(arbiter, side, supply[side], foraged);
  }
  for (const Place place : foraged)
    arbiter.campaign.ground.change(place, [](Marked& there) { ++there.foraged; });
}

}  // namespace sealed::campaign
