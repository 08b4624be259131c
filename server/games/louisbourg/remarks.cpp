#include "games/louisbourg/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/louisbourg/endings.hpp"
#include "games/louisbourg/lasting.hpp"
#include "games/louisbourg/prompt.hpp"

namespace sealed::louisbourg {
namespace {

std::vector<std::string> warnings_on(const View& view, const Order& order) {
  const Scenario& scenario = *view.scenario;
  const auto* land = std::get_if<Land>(&order.action);
  if (const int count = land != nullptr ? view.known.counts[garrison][land->beach] : 0; count > 0)
    return {fmt::format("{} has {} on it. If the enemy holds this beach, you lose the game.",
                        scenario[land->beach].name, counted(count, "enemy counter"))};
  if (view.phase != Phase::orders || !std::holds_alternative<Hold>(order.action)) return {};
  const int lacking = scenario.galleries_to_win - total(view.galleries);
  if (view.side() == garrison && lacking <= 0)
    return {threat_of_galleries(scenario, view.galleries)};
  if (view.side() == besieger && lacking > 0 && order.lasts)
    return {fmt::format("You lose by waiting: you still need {} by the end of turn {}.",
                        counted(lacking, "gallery", "galleries"), scenario.turns)};
  return {};
}

Places stacks_left_idle(const View& view, const Action& action) {
  const Move* move = std::get_if<Move>(&action);
  const Assault* assault = std::get_if<Assault>(&action);
  return view.scenario->everywhere.where([&](Place place) {
    if (assault != nullptr && assault->from == place) return false;
    return !(view.stack(place) - (move != nullptr ? move->counters : Counters{})).empty();
  });
}

/// Those that an earlier order set, and this one leaves as they are.
std::vector<std::string> still_standing(const View& view, const StandingOrders& standing) {
  const std::vector<InForce> before = in_force(*view.scenario, view.standing);
  std::vector<std::string> kept;
  for (const InForce& order : in_force(*view.scenario, standing)) {
    if (std::ranges::count(before, order) > 0) kept.push_back(order.words);
  }
  return kept;
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  Remarks remarks{.ending = ending_by(view, order.action)};
  if (view.battle) return remarks;
  remarks.warnings = warnings_on(view, order);
  const Places idle = view.phase == Phase::orders ? stacks_left_idle(view, order.action) : Places{};
  if (!idle.empty())
    remarks.notes.push_back(
        fmt::format("No orders for the counters that stay at {}.", view.scenario->names(idle)));
  if (const auto kept = still_standing(view, order.standing.value_or(view.standing)); !kept.empty())
    remarks.notes.push_back(fmt::format("Still in force: {}.", list_in_words(kept)));
  return remarks;
}

}  // namespace sealed::louisbourg
