#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/forms.hpp"
#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {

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
  const Scenario& scenario = view.scenario();
  TableResult result;
  bool decided = false;
  for (const Command& command : commands) {
    if (command.verb == "ship") {
      const ShipId ship = scenario.ship_called(command.id("ship"));
      if (!result.fates.emplace(ship, enum_in<Fate>(command, "fate")).second)
        return Refusal{scenario.info(ship).name + " is given twice.", command.line};
      continue;
    }
    if (std::exchange(decided, true))
      return Refusal{"The battle can end in only one way.", command.line};
    result.quick = command.verb == "quick battle";
    result.fled = command.verb == "fled";
    if (command.has("side"))
      result.winner =
          (command.id("side") == scenario.sides[british].id) != result.fled ? british : french;
  }
  if (!decided) return Refusal{"Say how the battle ended, with “fled”, “winner” or “undecided”."};
  std::erase_if(result.fates, [](const auto& entry) { return entry.second == Fate::afloat; });
  for (const auto& [ship, fate] : result.fates) {
    if (fate == Fate::captured && view.action[ship].side == result.winner)
      return Refusal{fmt::format("All prizes go to the winner, so {} is afloat or sunk.",
                                 scenario.info(ship).name)};
  }
  const auto has_a_ship_left = [&](Side side) {
    return !view.action
                .where(side, [&](const Ship& ship) { return !result.fates.contains(ship.id); })
                .empty();
  };
  for (const Side side : both_sides) {
    if (!result.quick && has_a_ship_left(side) && !has_a_ship_left(enemy_of(side)) &&
        result.winner != side)
      return Refusal{
          fmt::format("Only the {} have a ship left in this battle, so they have won it.",
                      scenario.sides[side].name)};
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
