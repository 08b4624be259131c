#include "games/campaign/rules/conditions.hpp"

#include <algorithm>
#include <functional>

#include "games/campaign/rules/judge.hpp"
#include "games/campaign/rules/victory.hpp"

namespace sealed::campaign {
namespace {

using Test = Condition::Test;

/// What a condition is judged on, which is the truth or one viewer's knowledge.
struct Facts {
  const Setting& setting;
  const Common& common;
  const Owners& owners;
  const std::vector<Mark>& marks;
  /// These are null for a side whose secrets are not known.
  BySide<const Army*> armies{};
  BySide<const Force*> forces{};
  /// The last turn on which an event happened, or 0 if it has not.
  std::function<std::optional<int>(const std::string& id)> last_turn_of{};
};

std::optional<bool> test_counters(const Condition& condition, const Facts& facts) {
  bool any_fits = false;
  bool all_are_lost = true;
  for (const auto& [side, id] : condition.who) {
    if (facts.forces[side] == nullptr) return std::nullopt;
    const std::vector<Counter> counters = counters_called(*facts.armies[side], id, true);
    bool any_has_come = false;
    for (const Counter counter : counters) {
      const CounterState& state = (*facts.forces[side])[counter];
      const bool is_a_reserve = (*facts.armies[side])[counter].arrives > facts.setting.turns;
      any_has_come = any_has_come || (!state.in_pool && !is_a_reserve);
      all_are_lost = all_are_lost && !state.is_in_play();
      any_fits = any_fits || (state.place && (condition.test == Test::is_in_play ||
                                              includes(condition.places, *state.place)));
    }
    all_are_lost = all_are_lost && any_has_come;
  }
  return condition.test == Test::is_lost ? all_are_lost : any_fits;
}

std::optional<bool> has_troops_there(const Condition& condition, const Facts& facts) {
  const Force* force = facts.forces[condition.side];
  if (force == nullptr) return std::nullopt;
  return std::ranges::any_of(force->counters, [&](const CounterState& each) {
    return each.place && each.strength > 0 && includes(condition.places, *each.place);
  });
}

bool has_won(const Condition& condition, const Facts& facts) {
  return std::ranges::any_of(facts.marks, [&](const Mark& mark) {
    return mark.deed == Deed::won && mark.side == condition.side &&
           mark.turn == facts.common.turn &&
           (condition.places.empty() || includes(condition.places, mark.places.at(0)));
  });
}

Nearness as_stated(const Condition& condition, const Facts& facts) {
  const int turn = facts.common.turn;
  const auto out_of_its_number = [&](auto has) {
    return Nearness{has >= condition.number, static_cast<int>(has)};
  };
  switch (condition.test) {
    case Test::turn: return {turn == condition.number, {}, condition.number - turn};
    case Test::from_turn: return {turn >= condition.number, {}, condition.number - turn};
    case Test::until_turn: return {turn <= condition.number};
    case Test::weather: return {facts.common.weather_in(facts.setting).name == condition.name};
    case Test::owns:
      return out_of_its_number(std::ranges::count(condition.places, condition.side,
                                                  [&](Place each) { return facts.owners[each]; }));
    case Test::has_points:
      return out_of_its_number(score_of(facts.setting, facts.common, facts.owners, condition.side));
    case Test::has_troops_at: return {has_troops_there(condition, facts)};
    case Test::wins_a_battle: return {has_won(condition, facts)};
    case Test::is_at:
    case Test::is_lost:
    case Test::is_in_play: return {test_counters(condition, facts)};
    case Test::after:
    case Test::turns_after: break;
  }
  const auto last = facts.last_turn_of(condition.name);
  if (!last) return {};
  return {*last > 0 && (condition.test == Test::after || *last + condition.number == turn)};
}

Nearness judged(const Condition& condition, const Facts& facts) {
  Nearness nearness = as_stated(condition, facts);
  if (nearness.holds) nearness.holds = *nearness.holds != condition.is_negated;
  return nearness;
}

}  // namespace

bool holds(const Condition& condition, const Campaign& campaign) {
  Facts facts{campaign.setting(), campaign, campaign.owners, campaign.marks};
  for (const Side side : both_sides) {
    facts.armies[side] = &campaign.army(side);
    facts.forces[side] = &campaign.forces[side];
  }
  facts.last_turn_of = [&](const std::string& id) -> std::optional<int> {
    const std::vector<CampaignEvent>& events = campaign.definition->events;
    const auto found = std::ranges::find(events, id, &CampaignEvent::id);
    if (found == events.end()) return std::nullopt;
    return campaign.happenings.at(static_cast<std::size_t>(found - events.begin())).last_turn;
  };
  return judged(condition, facts).holds.value_or(false);
}

Nearness nearness_of(const Condition& condition, const View& seen) {
  Facts facts{*seen.setting, seen, seen.intelligence.owners, seen.marks};
  for (const OwnArmy& own : seen.armies) {
    facts.armies[own.side] = own.army;
    facts.forces[own.side] = &own.force;
  }
  facts.last_turn_of = [&](const std::string& id) {
    const auto found = seen.heard_of.find(id);
    return found == seen.heard_of.end() ? std::nullopt : std::optional(found->second);
  };
  return judged(condition, facts);
}

bool has_lapsed(const CampaignEvent& event, int turn) {
  return std::ranges::any_of(event.when, [&](const Condition& each) {
    return each.is_negated
               ? each.test == Test::from_turn && turn >= each.number
               : (each.test == Test::turn || each.test == Test::until_turn) && turn > each.number;
  });
}

}  // namespace sealed::campaign
