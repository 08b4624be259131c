#include <fmt/format.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "pike_and_shot/odds.hpp"
#include "pike_and_shot/orders.hpp"
#include "pike_and_shot/tabletop.hpp"

// A sheet as its player is shown it before sealing: in words, and as a plan with the odds.

namespace sealed::pike {
namespace {

struct Chance {
  int percent = 0;
  std::string factors;
};
BOOST_DESCRIBE_STRUCT(Chance, (), (percent, factors))

/// An attack that a unit could be given.
struct Opening {
  static constexpr bool sparse = true;
  std::string verb;
  std::string target;
  /// Of hitting the enemy, and of being hit. A gun may be aimed at what it cannot yet hit.
  std::optional<Chance> hit{};
  std::optional<Chance> risk{};
};
BOOST_DESCRIBE_STRUCT(Opening, (), (verb, target, hit, risk))

struct PlannedUnit {
  static constexpr bool sparse = true;
  std::string id;
  std::vector<Square> path;
  Direction facing = Direction::north;
  bool stands = false;
  bool commander = false;
  /// What it will attack, whether ordered to or as the nearest enemy.
  std::string target{};
  bool charges = false;
  std::vector<Opening> openings{};
};
BOOST_DESCRIBE_STRUCT(PlannedUnit, (),
                      (id, path, facing, stands, commander, target, charges, openings))

struct Plan {
  std::vector<PlannedUnit> units;
  std::vector<Square> earthworks;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (units, earthworks))

Chance chance_of(const Throw& die) { return {die.percent(), die.factors_in_words()}; }

Battlefield planned_battlefield(const View& view, const BattleOrders& orders) {
  Battlefield planned = as_planned(view.battlefield, orders);
  for (Unit& unit : planned.units) unit.moved = unit.moved && view.course.phase != Phase::set_up;
  return planned;
}

/// What it could attack from the square that it was given, or else from where it stands.
std::vector<Opening> openings_for(const View& view, const Survey& planned, const Intent& intent) {
  const Battlefield& battlefield = planned.battlefield();
  const Survey start(view.battlefield);
  const Unit& before = view.battlefield[intent.unit];
  Unit unit = battlefield[intent.unit];
  if (intent.charges && !intent.placed) {
    unit.square = before.square;
    unit.moved = false;
  }
  std::vector<Opening> openings;
  for (const UnitId id : battlefield.deployed(enemy_of(unit.side))) {
    const Unit& enemy = battlefield[id];
    if (unit.is(Arm::gun)) {
      openings.push_back({"aim", enemy.key()});
      if (planned.can_fire(unit, enemy))
        openings.back().hit = chance_of(fire_throw(battlefield, unit, enemy));
    }
    if (unit.is(Arm::gun) || view.course.phase == Phase::set_up) continue;
    if (planned.could_fire(unit, enemy))
      openings.push_back({"fire", enemy.key(), chance_of(fire_throw(battlefield, unit, enemy))});
    Unit charger = unit;
    if (intent.target == id && intent.charges) {
      charger.square = battlefield[intent.unit].square;
    } else if (!intent.placed) {
      charger.square = charging_square(start, battlefield, before, enemy);
    }
    if (!charger.square || !planned.could_charge(charger, enemy)) continue;
    openings.push_back({"charge", enemy.key(),
                        chance_of(combat_throw(battlefield, enemy, charger, false)),
                        chance_of(combat_throw(battlefield, charger, enemy, true))});
  }
  return openings;
}

std::string attack_in_words(const View& view, const Battlefield& planned, const Intent& intent) {
  const Unit& unit = planned[intent.unit];
  const Unit& target = planned[intent.target.value()];
  const std::string name = view.terms.name(target);
  if (unit.is(Arm::gun)) return "aims at " + name;
  if (!intent.charges)
    return fmt::format("fires at {} ({}% to hit)", name,
                       fire_throw(planned, unit, target).percent());
  return fmt::format("charges {} ({}% to hit, {}% to be hit)", name,
                     combat_throw(planned, target, unit, false).percent(),
                     combat_throw(planned, unit, target, true).percent());
}

}  // namespace

std::string describe(const View& view, const BattleOrders& orders) {
  if (view.course.phase == Phase::tabletop) return describe_result(view, orders.result);
  const bool setting_up = view.course.phase == Phase::set_up;
  const Battlefield planned = planned_battlefield(view, orders);
  std::vector<std::string> sentences;
  std::vector<std::string> standing;
  std::vector<std::string> yielding;
  for (const Intent& intent : orders.intents) {
    const Unit& unit = view.battlefield[intent.unit];
    std::vector<std::string> deeds;
    if (!intent.path.empty())
      deeds.push_back((setting_up ? "goes to " : "moves to ") + intent.path.back().name());
    if (intent.facing != unit.facing && (intent.faced || !intent.target))
      deeds.push_back(fmt::format("faces {}", name_of(intent.facing)));
    if (intent.target) deeds.push_back(attack_in_words(view, planned, intent));
    if (!deeds.empty())
      sentences.push_back(fmt::format("{} {}.", unit.label(), list_in_words(deeds)));
    if (intent.stands != unit.stands) (intent.stands ? standing : yielding).push_back(unit.label());
  }
  if (!orders.earthworks.empty())
    sentences.push_back(fmt::format("Earthworks at {}.", names_in_words(orders.earthworks)));
  if (orders.lead)
    sentences.push_back(fmt::format("The commander rides with {}.", planned[*orders.lead].label()));
  if (!standing.empty())
    sentences.push_back(fmt::format("{} will stand fast.", list_in_words(standing)));
  if (!yielding.empty())
    sentences.push_back(fmt::format("{} will give ground.", list_in_words(yielding)));
  if (orders.delegate || (setting_up && view.terms.mode == BattleMode::quick)) {
    sentences.push_back(
        fmt::format("The computer fights the rest of this battle for you, as a general who is {}.",
                    name_of(orders.delegate.value_or(view.temper))));
  }
  if (sentences.empty())
    return setting_up ? "The army stays as it is deployed."
                      : "Every unit holds its ground, and fires if it can.";
  return fmt::format("{}", fmt::join(sentences, " "));
}

bool is_last_word(const View& view, const BattleOrders& orders) {
  if (view.course.phase == Phase::tabletop) return orders.result.quick;
  return orders.delegate || view.terms.mode == BattleMode::quick || view.course.turn == last_turn;
}

Remarks remarks_on(const View& view, const BattleOrders& orders) {
  if (view.course.phase != Phase::sheet || orders.delegate) return {};
  std::vector<std::string> idle;
  std::vector<std::string> standing;
  for (const Intent& intent : orders.intents) {
    const Unit& unit = view.battlefield[intent.unit];
    if (intent.path.empty() && !intent.target && intent.facing == unit.facing)
      idle.push_back(unit.label());
    if (intent.stands && unit.stands) standing.push_back(unit.label());
  }
  Remarks remarks;
  if (!standing.empty())
    remarks.notes.push_back(
        fmt::format("Still in force: {} to stand fast.", list_in_words(standing)));
  if (!idle.empty() && idle.size() < orders.intents.size())
    remarks.notes.push_back(
        fmt::format("No orders, and holding their ground: {}.", list_in_words(idle)));
  return remarks;
}

RawJson plan_of(const View& view, const BattleOrders& orders) {
  const Battlefield planned = planned_battlefield(view, orders);
  const Survey survey(planned);
  Plan plan{{}, orders.earthworks};
  for (const Intent& intent : orders.intents) {
    const Unit& unit = planned[intent.unit];
    const bool at_will =
        !unit.is(Arm::gun) && view.course.phase == Phase::sheet && !survey.hides(unit);
    const Unit* target = intent.target ? &planned[*intent.target]
                         : at_will     ? survey.nearest_target(unit, orders.charged())
                                       : nullptr;
    plan.units.push_back({unit.key(), intent.path, intent.facing, intent.stands,
                          planned.has_commander(unit), target != nullptr ? target->key() : "",
                          intent.charges, openings_for(view, survey, intent)});
  }
  return {to_json(plan)};
}

}  // namespace sealed::pike
