#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "engine/rules/tabletop.hpp"
#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {
namespace {

/// A ship is lost whole or not at all, so each has a strength of 1.
TabletopBattle on_the_table(const Action& action) {
  TabletopBattle table{
      action.scenario->sides, {}, {"fled", "winner", "undecided"}, WithNobodyLeft::any};
  for (const Ship& ship : action.ships)
    table.units.push_back({ship.info().id, ship.name(), ship.side, 1});
  if (action.port) std::erase(table.verdicts, "undecided");
  return table;
}

std::optional<TabletopLoss> read_ship_line(const Command& command) {
  return TabletopLoss{command.id("ship"), enum_in<Fate>(command, "fate") == Fate::afloat ? 0 : 1};
}

}  // namespace

std::optional<BattleSheet> battle_sheet_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  if (action.phase != Phase::tabletop) return std::nullopt;
  BattleSheet sheet{
      "The action off " + action.place,
      {{"Wind", fmt::format("From the {}.", in_words(action.wind))},
       {"Entry", "The British enter from the west, and the French from the east."},
       {"Flight",
        action.port
            ? fmt::format(
                  "The {} are at their home port, and cannot flee. If night falls, they have won.",
                  scenario.sides[*action.port].name)
            : "A fleet may flee by the edge that it entered."},
       {"Prizes",
        "A beaten fleet’s ships that cannot move are captured, and all prizes go to the winner."}}};
  for (const Side side : both_sides) {
    SheetForce& force = sheet.forces.emplace_back(SheetForce{
        scenario.sides[side].id, fmt::format("with {} fighting points", action.rolls[side]), ""});
    for (const Ship& ship : action.ships) {
      const ShipInfo& info = ship.info();
      if (ship.side == side)
        force.units.push_back({info.id,
                               info.name,
                               capitalised(ship.rate().name),
                               ship.rate().points,
                               info.side == force.side ? "" : "a prize",
                               {{"Sunk", "ship " + info.id + " sunk"},
                                {"Captured", "ship " + info.id + " captured"}}});
    }
    sheet.verdicts.push_back(victory_blank(force.side, scenario.sides[side].name));
  }
  for (const Side side : both_sides) {
    if (action.port != side)
      sheet.verdicts.push_back({fmt::format("The {} fled", scenario.sides[side].name),
                                "fled " + scenario.sides[side].id});
  }
  if (!action.port) sheet.verdicts.push_back(undecided_blank());
  sheet.diagram = board_of(view_of({view.campaign, action}, Viewer::spectator).action);
  return sheet;
}

Prompt result_prompt(const View& view) {
  const Scenario& scenario = view.scenario();
  const Action& action = view.action;
  std::vector<std::string> sides{scenario.sides[british].id, scenario.sides[french].id};
  Prompt prompt{.title = fmt::format("Fight the action off {} on the table, and enter the result",
                                     action.place),
                .default_ = "quick battle"};
  const Field winner = one_of("side", "", "side", sides);
  if (action.port) std::erase(sides, scenario.sides[*action.port].id);
  const Ships ships = action.where(british, &Ship::fights) | action.where(french, &Ship::fights);
  prompt.choices = {repeating("ship", {one_of("ship", "", "ship", scenario.ids_of(ships)),
                                       one_of("fate", "", "fate", {"afloat", "sunk", "captured"})}),
                    repeating("fled", {one_of("side", "", "side", sides)}),
                    repeating("winner", {winner})};
  if (action.port) {
    prompt.withheld.push_back(
        {"undecided", "At a home port, the defender has won if night falls."});
  } else {
    prompt.choices.push_back(repeating("undecided"));
  }
  prompt.choices.push_back({"quick battle"});
  return prompt;
}

Checked<Order> check_result(const View& view, const Commands& commands) {
  const auto entered = sealed::check_result(on_the_table(view.action), commands, read_ship_line);
  if (!entered) return entered.error();
  TableResult result{entered->quick, entered->winner, entered->fled};
  for (const Command& command : commands) {
    if (command.verb != "ship" || !entered->losses.contains(command.id("ship"))) continue;
    const Ship& ship = view.action[view.scenario().ship_called(command.id("ship"))];
    const Fate fate = result.fates[ship.id] = enum_in<Fate>(command, "fate");
    if (fate == Fate::captured && ship.side == result.winner)
      return Refusal{
          fmt::format("All prizes go to the winner, so {} is afloat or sunk.", ship.name())};
  }
  return Order{.result = std::move(result)};
}

std::string describe_result(const View& view, const TableResult& result) {
  const Scenario& scenario = view.scenario();
  if (result.quick) return "The computer fights this battle instead.";
  std::string words =
      !result.winner
          ? fmt::format("The action off {} is undecided.", view.action.place)
          : fmt::format(
                "A {} victory off {}{}.", scenario.sides[*result.winner].name, view.action.place,
                result.fled
                    ? fmt::format(": the {} fled", scenario.sides[enemy_of(*result.winner)].name)
                    : "");
  for (const auto& [ship, fate] : result.fates)
    words += fmt::format(" {} is {}.", scenario.info(ship).name, name_of(fate));
  return words;
}

}  // namespace sealed::sea_war
