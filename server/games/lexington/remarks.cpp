#include <fmt/format.h>

#include <map>

#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

std::string ending_of_move(const Common& common) {
  const Scenario& scenario = *common.scenario;
  if (common.turn == last_move) return "This is the last move, and the game ends with it.";
  if (!common.farm_holder || common.turns_held + 1 < scenario.house_rules.turns_to_hold) return "";
  return fmt::format("If the {} side still holds the farmyard after this move, it wins the game.",
                     scenario.sides[*common.farm_holder].name);
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  const Scenario& scenario = view.scenario();
  std::map<std::string, Men> carrying_on;
  Men idle;
  for (const auto& [id, man] : order.men) {
    if (man.figure.fleeing) continue;
    const Instruction& told = man.instruction;
    const Instruction& before = view.own[id].value().instruction;
    if (told.goal && told.goal == before.goal && told.gait == before.gait) {
      carrying_on[fmt::format("{} towards the {}", name_of(told.gait),
                              scenario.ground.nearest_landmark(*told.goal).name)] |= id;
    }
    if (told.holds_fire && before.holds_fire) carrying_on["hold fire"] |= id;
    if (told.target && told.target == before.target &&
        view.common.wounds[*told.target] != Wound::dead)
      carrying_on["fire at " + scenario.info(*told.target).surname()] |= id;
    if (!told.goal && !before.goal) idle |= id;
  }
  Remarks remarks{.ending = ending_of_move(view.common)};
  std::vector<std::string> kept;
  kept.reserve(carrying_on.size());
  for (const auto& [words, men] : carrying_on)
    kept.push_back(fmt::format("{} to {}", scenario.surnames(men), words));
  if (!kept.empty())
    remarks.notes.push_back(fmt::format("Still in force: {}.", fmt::join(kept, "; ")));
  if (!idle.empty())
    remarks.notes.push_back(fmt::format("No orders to move: {}.", scenario.surnames(idle)));
  return remarks;
}

}  // namespace sealed::lexington
