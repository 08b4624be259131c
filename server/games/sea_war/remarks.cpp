#include <fmt/core.h>

#include <algorithm>

#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {
namespace {

std::string objection_to(const Action& action, const TableResult& result) {
  if (!result.winner) return "";
  const auto is_afloat = [&](const Ship& ship) { return !result.fates.contains(ship.id); };
  const bool takes_prizes = std::ranges::any_of(
      result.fates, [](const auto& entry) { return entry.second == Fate::captured; });
  if (!takes_prizes || !action.where(*result.winner, is_afloat).empty()) return "";
  return fmt::format("With every ship sunk, the {} have nobody left to take a prize.",
                     action.scenario->sides[*result.winner].name);
}

Remarks remarks_on_result(const View& view, const Order& order) {
  // The war has no secret that bears on its end, and its dice only open the next battle.
  War war{view.campaign, view.action};
  Random random{Key{}};
  Resolution resolution(random);
  resolve(war, {{&order, &order}}, resolution);
  return {.ending = war.campaign.outcome ? ends_the_game(war.campaign.outcome->reason) : "",
          .objection = objection_to(view.action, order.result)};
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  if (action.phase == Phase::tabletop) return remarks_on_result(view, order);
  Remarks remarks;
  const Ships unmoved = action.where(view.side(), [&](const Ship& ship) {
    return ship.can_sail() && !order.obeyed.contains(ship.id);
  });
  const Ships fleeing = unmoved.where([&](ShipId id) { return action[id].fleeing; });
  if (action.phase == Phase::plot && !fleeing.empty())
    remarks.notes.push_back(fmt::format("Still in force: {} to flee.", scenario.names_of(fleeing)));
  if (action.phase == Phase::plot && unmoved != fleeing)
    remarks.notes.push_back(
        fmt::format("No orders, and holding course: {}.", scenario.names_of(unmoved - fleeing)));
  for (const Plot& plot : order.plots) {
    if (!plot.boards || (plot.target && plot.target != plot.boards)) continue;
    remarks.notes.push_back(
        fmt::format("Guns fire before boarders go, so {} may sink {} if her broadside bears.",
                    scenario.info(plot.ship).name, scenario.info(*plot.boards).name));
  }
  return remarks;
}

}  // namespace sealed::sea_war
