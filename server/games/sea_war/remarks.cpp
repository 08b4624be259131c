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

/// The war has no secret that bears on its end, and its dice only open the next battle.
std::optional<Outcome> outcome_after(const View& view, const Order& own, const Order& other) {
  War war{view.campaign, view.action};
  Random random{Key{}};
  Resolution resolution(random);
  BySide<const Order*> orders{{&other, &other}};
  orders[side_of(view.viewer).value_or(british)] = &own;
  resolve(war, orders, resolution);
  return war.campaign.outcome;
}

/// For an action that the side leaves to the computer.
std::string ending_by_deputies(const View& view) {
  if (std::ssize(view.campaign.fought) + 1 == most_battles)
    return "This is the last battle, and the game ends with it.";
  const auto has_every_ship_here = [&](Side side) {
    return view.action.where(side, [](const Ship&) { return true; }) == view.campaign.fleets[side];
  };
  return view.action.port || std::ranges::any_of(both_sides, has_every_ship_here)
             ? "The game may end with this battle, as the dice fall."
             : "";
}

Remarks remarks_on_result(const View& view, const Order& order) {
  if (order.result.quick) return {.ending = ending_by_deputies(view)};
  const auto end = outcome_after(view, order, order);
  return {.ending = end ? ends_the_game(end->reason) : "",
          .objection = objection_to(view.action, order.result)};
}

std::string ending_by_order(const View& view, const Order& order) {
  if (order.declines) {
    const auto end = outcome_after(view, order, {});
    return end ? "This ends the game. If the enemy does not decline too: " + end->reason : "";
  }
  return order.delegates || view.campaign.mode == BattleMode::quick ? ending_by_deputies(view) : "";
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  if (action.phase == Phase::tabletop) return remarks_on_result(view, order);
  Remarks remarks{.ending = ending_by_order(view, order)};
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
