#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "pike_and_shot/set_up.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::pike {
namespace {

using Fault = std::optional<Refusal>;

/// Works commands into a sheet. Their order matters only between two charges that are left to
/// find their own squares.
class OrderReader {
 public:
  explicit OrderReader(const View& view)
      : view_(&view), start_(view.battlefield), orders_(blank_orders(view)) {}

  Checked<BattleOrders> read(const Commands& commands) {
    for (const auto pass : {&OrderReader::take, &OrderReader::close_in, &OrderReader::advance}) {
      for (const Command& command : commands) {
        if (Fault fault = (this->*pass)(command)) return *fault;
      }
    }
    const Battlefield planned = as_planned(view_->battlefield, orders_);
    if (Fault fault = check_squares(planned)) return *fault;
    if (view_->course.phase == Phase::set_up) {
      complete_set_up(*view_, orders_);
      return std::move(orders_);
    }
    if (Fault fault = check_ride(planned)) return *fault;
    const Survey survey(planned);
    for (Intent& intent : orders_.intents) {
      if (const auto reason = point_at_target(survey, intent))
        return Refusal{*reason, lines_.at({intent.unit, "target"})};
    }
    return std::move(orders_);
  }

 private:
  const Unit& own(const std::string& key) const {
    return *view_->battlefield.find(view_->side(), key);
  }

  /// A unit has one move, one facing, one target and one standing order on a sheet.
  Fault claim(const Unit& unit, std::string_view what, const Command& command) {
    const auto [earlier, is_new] = lines_.try_emplace({unit.id, what}, command.line);
    if (is_new) return std::nullopt;
    return Refusal{fmt::format("{} already has its {} on line {}. Keep one of the two.",
                               unit.label(), what, earlier->second),
                   command.line};
  }

  Fault take(const Command& command) {
    if (command.verb == "delegate") {
      orders_.delegate = command.has("temper") ? enum_in<Temper>(command, "temper") : view_->temper;
    } else if (command.verb == "dig") {
      return dig(command);
    } else if (command.verb == "lead") {
      if (orders_.lead) return Refusal{"The commander can ride with only one unit.", command.line};
      orders_.lead = own(command.id("unit")).id;
      lead_line_ = command.line;
    } else if (command.verb == "stand" || command.verb == "give ground") {
      // A later line makes an exception to an earlier, as in "stand all" and "give ground Shot 1".
      for (const std::string& key : command.ids("units"))
        orders_.of(own(key).id).stands = command.verb == "stand";
    } else if (command.has("unit")) {
      return order_unit(own(command.id("unit")), command);
    }
    return std::nullopt;
  }

  Fault dig(const Command& command) {
    const Square square = square_in(command, "square");
    if (std::ranges::count(orders_.earthworks, square) == 0) orders_.earthworks.push_back(square);
    if (std::ssize(orders_.earthworks) <= earthworks_of(*view_)) return std::nullopt;
    return Refusal{
        fmt::format("You have only {} of earthworks.", counted(earthworks_of(*view_), "square")),
        command.line};
  }

  Fault order_unit(const Unit& unit, const Command& command) {
    Intent& intent = orders_.of(unit.id);
    if (command.has("square")) {
      if (Fault fault = claim(unit, "move", command)) return fault;
      const Square square = square_in(command, "square");
      intent.placed = true;
      if (square != unit.at())
        intent.path = command.verb == "place" ? std::vector{square}
                                              : path_to(start_.reach(unit), square).value();
    }
    if (command.has("facing")) {
      if (Fault fault = claim(unit, "facing", command)) return fault;
      intent.facing = enum_in<Direction>(command, "facing");
      intent.faced = true;
    }
    if (command.has("target")) {
      if (Fault fault = claim(unit, "target", command)) return fault;
      intent.target = view_->battlefield.find(enemy_of(unit.side), command.id("target"))->id;
      intent.charges = command.verb == "charge";
    }
    return std::nullopt;
  }

  Fault close_in(const Command& command) {
    if (command.verb != "charge") return std::nullopt;
    const Unit& unit = own(command.id("unit"));
    Intent& intent = orders_.of(unit.id);
    if (intent.placed) return std::nullopt;
    const Unit& target = view_->battlefield[intent.target.value()];
    const auto square =
        charging_square(start_, as_planned(view_->battlefield, orders_), unit, target);
    if (!square) {
      return Refusal{
          fmt::format(
              "{} cannot charge {}: your other units take every square that it could charge from.",
              unit.label(), view_->terms.name(target)),
          command.line};
    }
    intent.path = path_to(start_.reach(unit), *square).value();
    return std::nullopt;
  }

  /// Each unit with no other move goes straight ahead as far as it can, the leading ones first.
  Fault advance(const Command& command) {
    if (command.verb != "advance") return std::nullopt;
    std::vector<UnitId> units;
    for (const std::string& key : command.ids("units")) units.push_back(own(key).id);
    std::ranges::sort(units, {}, [&](UnitId id) {
      const Unit& unit = view_->battlefield[id];
      const Square ahead = next_to({0, 0}, orders_.of(id).facing);
      return std::pair(-ahead.column * unit.at().column - ahead.row * unit.at().row, id);
    });
    for (const UnitId id : units) {
      Intent& intent = orders_.of(id);
      if (intent.placed || intent.charges) continue;
      const Battlefield planned = as_planned(view_->battlefield, orders_);
      const Survey taken(planned);
      const Reach reach = start_.reach(view_->battlefield[id]);
      Square square = view_->battlefield[id].at();
      for (int count = 1;
           count <= (command.has("squares") ? command.number("squares") : table_depth); ++count) {
        square = next_to(square, intent.facing);
        const auto path = path_to(reach, square);
        if (!path || std::ssize(*path) != count) break;
        if (taken.at(square) == nullptr) intent.path = *path;
      }
      intent.placed = true;
      lines_.try_emplace({id, "move"}, command.line);
    }
    return std::nullopt;
  }

  Fault check_squares(const Battlefield& planned) const {
    for (const Intent& intent : orders_.intents) {
      const Unit& unit = planned[intent.unit];
      const auto line = lines_.find({unit.id, "move"});
      if (intent.path.empty() || line == lines_.end()) continue;
      for (const Unit& other : planned.units) {
        if (other.id == unit.id || other.square != unit.square) continue;
        return Refusal{
            fmt::format("{} cannot go to {}: {} {} there.", unit.label(), unit.at().name(),
                        other.label(), other.moved ? "is also going" : "is staying"),
            line->second};
      }
    }
    return std::nullopt;
  }

  Fault check_ride(const Battlefield& planned) const {
    if (!orders_.lead) return std::nullopt;
    const Unit& from = planned[view_->battlefield.commander[view_->side()].value()];
    const Unit& to = planned[*orders_.lead];
    const int distance = steps_between(from.at(), to.at());
    if (distance <= commanders_ride) return std::nullopt;
    return Refusal{
        fmt::format("The commander can ride {} squares, and after the moves {} is {} from {}.",
                    commanders_ride, to.label(), distance, from.label()),
        lead_line_};
  }

  /// Turns the unit to its target, unless it was given a facing. Returns why it cannot attack.
  std::optional<std::string> point_at_target(const Survey& survey, Intent& intent) const {
    const Unit& unit = survey.battlefield()[intent.unit];
    if (!intent.target || unit.is(Arm::gun)) return std::nullopt;
    const Unit& target = survey.battlefield()[*intent.target];
    const auto cannot = [&](const std::string& reason) {
      return fmt::format("{} cannot {} {} from {}: {}.", unit.label(),
                         intent.charges ? "charge" : "fire at", view_->terms.name(target),
                         unit.at().name(), reason);
    };
    const int distance = steps_between(unit.at(), target.at());
    if (intent.charges && distance > 1) return cannot("it is not next to it");
    if (intent.charges && !survey.could_charge(unit, target))
      return cannot("horse cannot charge across earthworks");
    if (!intent.charges && distance > unit.profile.range)
      return cannot(
          fmt::format("it is {} squares away, and the range is {}", distance, unit.profile.range));
    if (!intent.charges && !survey.could_fire(unit, target))
      return cannot("a wood, a hill or a unit is in the way");
    if (in_arc(unit.at(), intent.facing, target.at())) return std::nullopt;
    if (intent.faced)
      return cannot(fmt::format("it is ordered to face {}", name_of(intent.facing)));
    intent.facing = bearing(unit.at(), target.at());
    return std::nullopt;
  }

  const View* view_;
  Survey start_;
  BattleOrders orders_;
  std::map<std::pair<UnitId, std::string_view>, int> lines_;
  int lead_line_ = 0;
};

}  // namespace

Checked<BattleOrders> check_orders(const View& view, const Commands& commands) {
  if (view.course.phase == Phase::tabletop) return check_result(view, commands);
  return OrderReader(view).read(commands);
}

}  // namespace sealed::pike
