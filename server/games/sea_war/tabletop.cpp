#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/forms.hpp"
#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {

std::optional<BattleSheet> battle_sheet_of(const View& view) {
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
                  side_info(*action.port).name)
            : "A fleet may flee by the edge that it entered."},
       {"Prizes",
        "A beaten fleet’s ships that cannot move are captured, and all prizes go to the winner."}}};
  for (const Side side : both_sides) {
    SheetForce& force = sheet.forces.emplace_back(SheetForce{
        side_info(side).id, fmt::format("with {} fighting points", action.rolls[side]), ""});
    for (const Ship& ship : action.ships) {
      const ShipInfo& info = info_of(ship.id);
      if (ship.side == side)
        force.units.push_back({info.id,
                               info.name,
                               capitalised(rate_of(ship.id).name),
                               rate_of(ship.id).points,
                               info.side == force.side ? "" : "a prize",
                               {{"Sunk", "ship " + info.id + " sunk"},
                                {"Captured", "ship " + info.id + " captured"}}});
    }
    sheet.verdicts.push_back(victory_blank(force.side, side_info(side).name));
  }
  for (const Side side : both_sides) {
    if (action.port != side)
      sheet.verdicts.push_back(
          {fmt::format("The {} fled", side_info(side).name), "fled " + side_info(side).id});
  }
  if (!action.port) sheet.verdicts.push_back(undecided_blank());
  sheet.diagram = board_of(view_of({view.campaign, action}, Viewer::spectator).action);
  return sheet;
}

Prompt result_prompt(const View& view) {
  const Action& action = view.action;
  std::vector<std::string> sides{side_info(british).id, side_info(french).id};
  Prompt prompt{.title = fmt::format("Fight the action off {} on the table, and enter the result",
                                     action.place),
                .default_ = "quick battle"};
  const Field winner = one_of("side", "", "side", sides);
  if (action.port) std::erase(sides, side_info(*action.port).id);
  const Ships ships = action.where(british, &Ship::fights) | action.where(french, &Ship::fights);
  prompt.choices = {repeating("ship", {one_of("ship", "", "ship", ids_of(ships)),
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
  TableResult result;
  bool decided = false;
  for (const Command& command : commands) {
    if (command.verb == "ship") {
      const ShipId ship = ship_called(command.id("ship"));
      if (!result.fates.emplace(ship, enum_in<Fate>(command, "fate")).second)
        return Refusal{info_of(ship).name + " is given twice.", command.line};
      continue;
    }
    if (std::exchange(decided, true))
      return Refusal{"The battle can end in only one way.", command.line};
    result.quick = command.verb == "quick battle";
    result.fled = command.verb == "fled";
    if (command.has("side"))
      result.winner =
          (command.id("side") == side_info(british).id) != result.fled ? british : french;
  }
  if (!decided) return Refusal{"Say how the battle ended, with “fled”, “winner” or “undecided”."};
  std::erase_if(result.fates, [](const auto& entry) { return entry.second == Fate::afloat; });
  for (const auto& [ship, fate] : result.fates) {
    if (fate == Fate::captured && view.action[ship].side == result.winner)
      return Refusal{
          fmt::format("All prizes go to the winner, so {} is afloat or sunk.", info_of(ship).name)};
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
                      side_info(side).name)};
  }
  return Order{.result = std::move(result)};
}

std::string describe_result(const View& view, const TableResult& result) {
  if (result.quick) return "The computer fights this battle instead.";
  std::string words =
      !result.winner
          ? fmt::format("The action off {} is undecided.", view.action.place)
          : fmt::format("A {} victory off {}{}.", side_info(*result.winner).name, view.action.place,
                        result.fled
                            ? fmt::format(": the {} fled", side_info(enemy_of(*result.winner)).name)
                            : "");
  for (const auto& [ship, fate] : result.fates)
    words += fmt::format(" {} is {}.", info_of(ship).name, name_of(fate));
  return words;
}

}  // namespace sealed::sea_war
