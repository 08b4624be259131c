#include "engine/rules/tabletop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed {
namespace {

const TabletopUnit* unit_called(const TabletopBattle& battle, const std::string& id) {
  const auto found = std::ranges::find(battle.units, id, &TabletopUnit::id);
  return found == battle.units.end() ? nullptr : &*found;
}

std::string most_it_can_lose(const TabletopUnit& unit) {
  return fmt::format("{} can have lost from 0 to {}.", unit.name, unit.strength);
}

void read_verdict(const TabletopBattle& battle, const Command& command, TabletopResult& result) {
  result.quick = command.verb == "quick battle";
  result.fled = command.verb == "fled";
  if (!command.has("side")) return;
  const Side named =
      command.id("side") == battle.sides[Side::first].id ? Side::first : Side::second;
  result.winner = result.fled ? enemy_of(named) : named;
}

Refusal no_verdict(const TabletopBattle& battle) {
  std::vector<std::string> verbs;
  verbs.reserve(battle.verdicts.size());
  for (const std::string& verb : battle.verdicts) verbs.push_back(quoted_extract(verb));
  return {fmt::format("Say how the battle ended, with {}.", list_in_words(verbs, "or"))};
}

std::optional<Refusal> check_survivors(const TabletopBattle& battle, const TabletopResult& result) {
  BySide<bool> survives{};
  for (const TabletopUnit& unit : battle.units) {
    const auto lost = result.losses.find(unit.id);
    if (lost == result.losses.end() || lost->second < unit.strength) survives[unit.side] = true;
  }
  for (const Side side : both_sides) {
    if (survives[side] || !survives[enemy_of(side)] || result.winner == enemy_of(side)) continue;
    return Refusal{fmt::format("The {} side has nobody left in this battle, so it has lost.",
                               battle.sides[side].name)};
  }
  if (survives[Side::first] || survives[Side::second]) return std::nullopt;
  if (battle.with_nobody_left == WithNobodyLeft::none)
    return Refusal{"Neither side has anybody left in this battle. The winner must have somebody."};
  if (battle.with_nobody_left == WithNobodyLeft::undecided && result.winner)
    return Refusal{"Neither side has anybody left in this battle, so it is undecided."};
  return std::nullopt;
}

}  // namespace

std::optional<TabletopLoss> read_losses_line(const Command& command) {
  if (command.verb != "losses") return std::nullopt;
  // Each game has its own name for the number: figures, or strength.
  const auto number = std::ranges::find_if(
      command.arguments, [](const auto& argument) { return argument.second.number.has_value(); });
  return TabletopLoss{command.id("unit"), command.number(number->first)};
}

Checked<TabletopResult> check_result(const TabletopBattle& battle, const Commands& commands,
                                     const ReadLoss& read_loss) {
  TabletopResult result;
  bool has_verdict = false;
  for (const Command& command : commands) {
    if (is_one_of(command.verb, {"winner", "undecided", "fled", "quick battle"})) {
      if (std::exchange(has_verdict, true))
        return Refusal{"The battle can end in only one way.", command.line};
      read_verdict(battle, command, result);
    } else if (const auto loss = read_loss(command)) {
      const TabletopUnit& unit = *unit_called(battle, loss->unit);
      if (loss->amount > unit.strength) return Refusal{most_it_can_lose(unit), command.line};
      if (!result.losses.emplace(unit.id, loss->amount).second)
        return Refusal{unit.name + " is given twice. Keep one of the two lines.", command.line};
    }
  }
  if (!has_verdict) return no_verdict(battle);
  std::erase_if(result.losses, [](const auto& entry) { return entry.second == 0; });
  if (auto refusal = check_survivors(battle, result)) return std::move(*refusal);
  return result;
}

std::optional<std::string> explain_losses(const TabletopBattle& battle, const Command& command) {
  if (command.verb != "losses" || !command.has("unit")) return std::nullopt;
  const TabletopUnit* unit = unit_called(battle, command.id("unit"));
  return unit == nullptr ? "Only troops in this battle can have losses." : most_it_can_lose(*unit);
}

}  // namespace sealed
