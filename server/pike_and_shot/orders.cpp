#include "pike_and_shot/orders.hpp"

#include <algorithm>

#include "engine/orders/forms.hpp"
#include "pike_and_shot/odds.hpp"

namespace sealed::pike {

Intent& BattleOrders::of(UnitId unit) {
  return intents.at(
      static_cast<std::size_t>(std::ranges::find(intents, unit, &Intent::unit) - intents.begin()));
}

std::vector<UnitId> BattleOrders::charged() const {
  std::vector<UnitId> targets;
  for (const Intent& intent : intents) {
    if (intent.charges) targets.push_back(intent.target.value());
  }
  return targets;
}

BattleOrders blank_orders(const View& view) {
  BattleOrders orders;
  for (const UnitId id : view.battlefield.deployed(view.side()))
    orders.intents.push_back(
        {.unit = id, .facing = view.battlefield[id].facing, .stands = view.battlefield[id].stands});
  return orders;
}

Battlefield as_planned(const Battlefield& battlefield, const BattleOrders& orders) {
  Battlefield planned = battlefield;
  for (const Intent& intent : orders.intents) {
    Unit& unit = planned[intent.unit];
    unit.moved = !intent.path.empty();
    if (unit.moved) unit.square = intent.path.back();
    unit.facing = intent.facing;
    if (orders.lead == unit.id) planned.commander[unit.side] = unit.id;
  }
  return planned;
}

std::optional<Square> charging_square(const Survey& start, const Battlefield& planned,
                                      const Unit& unit, const Unit& target) {
  if (start.could_charge(unit, target)) return unit.square;
  if (!target.square || steps_between(unit.at(), target.at()) > unit.profile.move + 1)
    return std::nullopt;
  std::optional<Square> best;
  int best_odds = -d6;
  Unit there = unit;
  for (const Step& step : start.reach(unit)) {
    there.square = step.square;
    const auto is_there = [&](const Unit& other) {
      return other.id != unit.id && other.square == step.square;
    };
    if (!start.could_charge(there, target) || std::ranges::any_of(planned.units, is_there))
      continue;
    const int odds = combat_throw(planned, target, there, false).faces -
                     combat_throw(planned, there, target, true).faces;
    if (odds <= best_odds) continue;
    best = step.square;
    best_odds = odds;
  }
  return best;
}

Commands commands_for(const View& view, const BattleOrders& orders) {
  const Battlefield& battlefield = view.battlefield;
  const bool setting_up = view.course.phase == Phase::set_up;
  Commands commands;
  for (const Intent& intent : orders.intents) {
    const Unit& unit = battlefield[intent.unit];
    const Argument name = naming(unit.key());
    const Argument facing = naming(name_of(intent.facing));
    const bool turns = intent.facing != unit.facing && !intent.charges;
    if (!intent.path.empty()) {
      commands.push_back({setting_up ? "place" : "move",
                          {{"unit", name}, {"square", naming(intent.path.back().id())}}});
      if (turns) commands.back().arguments["facing"] = facing;
    } else if (turns) {
      commands.push_back({"face", {{"unit", name}, {"facing", facing}}});
    }
    if (intent.target) {
      commands.push_back({unit.is(Arm::gun) ? "aim"
                          : intent.charges  ? "charge"
                                            : "fire",
                          {{"unit", name}, {"target", naming(battlefield[*intent.target].key())}}});
    }
    if (intent.stands != unit.stands)
      commands.push_back({intent.stands ? "stand" : "give ground", {{"units", name}}});
  }
  for (const Square square : orders.earthworks)
    commands.push_back({"dig", {{"square", naming(square.id())}}});
  if (orders.lead)
    commands.push_back({"lead", {{"unit", naming(battlefield[*orders.lead].key())}}});
  if (orders.delegate)
    commands.push_back({"delegate", {{"temper", naming(name_of(*orders.delegate))}}});
  if (commands.empty()) commands.push_back({"hold"});
  return commands;
}

}  // namespace sealed::pike
