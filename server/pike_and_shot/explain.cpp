#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "pike_and_shot/orders.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::pike {
namespace {

using Reason = std::optional<std::string>;

Reason why_absent(const View& view, Side side, const std::string& key) {
  const Unit* unit = view.battlefield.find(side, key);
  const std::string& army = view.terms.hosts[side].name;
  if (unit == nullptr)
    return fmt::format("The {} army has no {}.", army, capitalised(replaced(key, "-", " ")));
  if (unit->strength == 0) return fmt::format("{} has been destroyed.", view.terms.name(*unit));
  if (unit->in_reserve()) return fmt::format("{} is still in reserve.", view.terms.name(*unit));
  if (!unit->square) return fmt::format("{} is hidden in a wood.", view.terms.name(*unit));
  return std::nullopt;
}

Reason why_not_there(const View& view, const Unit& unit, Square square) {
  const Survey survey(view.battlefield);
  const auto cannot = [&](std::string_view reason) {
    return fmt::format("{} cannot go to {}: {}.", unit.label(), square.name(), reason);
  };
  const Unit* other = survey.at(square);
  const int distance = steps_between(unit.at(), square);
  if (!on_table(square)) return cannot("the table runs from A1 to L10");
  if (view.course.phase == Phase::set_up) {
    if (!unit.is(Arm::dragoons)) return cannot("only dragoons are placed by the player");
    if (depth_of(square, unit.side) > dragoons_depth)
      return cannot("that is more than four squares ahead of your line");
    return cannot(other != nullptr ? view.terms.name(*other) + " is there"
                                   : "a heavy gun is to advance there");
  }
  if (other != nullptr && other->side != unit.side)
    return cannot(view.terms.name(*other) + " is there. To attack it, use “charge”");
  if (distance > unit.profile.move)
    return cannot(fmt::format("it moves {}, and that is {} from {}",
                              counted(unit.profile.move, "square"), distance, unit.at().name()));
  if (!survey.can_enter(unit, square)) return cannot("guns cannot enter woods");
  return cannot(fmt::format("on the way it must stop next to an enemy, or in {}",
                            unit.is(Arm::horse) ? "a wood or an enclosure" : "a wood"));
}

Reason why_not_attack(const View& view, const Unit& unit, const Command& command) {
  const bool fires = command.verb == "fire";
  if (unit.is(Arm::gun) != (command.verb == "aim")) {
    return unit.is(Arm::gun)
               ? fmt::format(
                     "{} fires at the start of each turn, and cannot {} now. Use “aim” to name its "
                     "target.",
                     unit.label(), command.verb)
               : fmt::format("{} is not a gun. Use “fire” to name its target.", unit.label());
  }
  if (fires && unit.profile.range == 0)
    return fmt::format("{} cannot fire: it fights only in close combat.", unit.label());
  if (!command.has("target")) return std::nullopt;
  if (Reason reason = why_absent(view, enemy_of(unit.side), command.id("target"))) return reason;
  const Unit& target = *view.battlefield.find(enemy_of(unit.side), command.id("target"));
  const bool barred =
      !fires && unit.is(Arm::horse) && behind_earthworks(view.battlefield, target.at(), unit.at());
  return fmt::format("{} cannot get {} {} this turn.{}", unit.label(),
                     fires ? "within range of" : "to grips with", view.terms.name(target),
                     barred ? " Horse cannot charge across earthworks." : "");
}

}  // namespace

std::optional<std::string> explain(const View& view, const Command& command) {
  if (view.course.phase == Phase::tabletop) return explain_result(view, command);
  if (command.verb == "dig" && command.has("square"))
    return fmt::format(
        "Earthworks cannot go at {}: they must be on the table, at most two squares ahead of your "
        "line.",
        square_in(command, "square").name());
  const char* field = command.has("units") ? "units" : "unit";
  if (!command.has(field)) return std::nullopt;
  for (const std::string& key : command.ids(field)) {
    if (Reason reason = why_absent(view, view.side(), key)) return reason;
    const Unit& unit = *view.battlefield.find(view.side(), key);
    if (unit.is_heavy_gun() && is_one_of(command.verb, {"move", "advance", "stand", "give ground"}))
      return fmt::format("{} is a heavy gun, and never leaves its square.", unit.label());
    if (command.has("square")) return why_not_there(view, unit, square_in(command, "square"));
    if (is_one_of(command.verb, {"fire", "charge", "aim"}))
      return why_not_attack(view, unit, command);
  }
  return std::nullopt;
}

}  // namespace sealed::pike
