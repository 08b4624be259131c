#include "pike_and_shot/appraisal.hpp"

#include <algorithm>

#include "pike_and_shot/odds.hpp"

namespace sealed::pike {
namespace {

constexpr int a_point = 600;

/// What a general adds to his care for his own losses.
constexpr IndexedArray<Temper, int, 4> cautions{{25, 0, -20, -45}};
/// What he adds to his wish to close.
constexpr IndexedArray<Temper, int, 4> eagerness{{-6, 0, 8, 20}};

int firepower_at_long_range(const Battlefield& battlefield, Side side) {
  return static_cast<int>(std::ranges::count_if(battlefield.units, [&](const Unit& unit) {
    return unit.side == side && unit.is_heavy_gun() && unit.square;
  }));
}

}  // namespace

Appraisal::Appraisal(const View& view, const Survey& survey, const Doctrine& doctrine)
    : doctrine_(doctrine),
      view_(&view),
      survey_(&survey),
      battlefield_(&survey.battlefield()),
      own_(battlefield_->deployed(view.side())),
      enemies_(battlefield_->deployed(enemy_of(view.side()))) {
  const Side side = view.side();
  std::vector<Square> sightings;
  for (const Unit& unit : battlefield_->units) {
    if (unit.side != side && unit.square) sightings.push_back(unit.at());
    if (unit.side == side && unit.square && unit.is(Arm::foot))
      foot_depth_ = foot_depth_ == table_depth ? depth_of(unit.at(), side)
                                               : std::max(foot_depth_, depth_of(unit.at(), side));
  }
  const std::vector<Square> squares = squares_up_to(side, table_depth);
  if (sightings.empty()) {
    std::ranges::copy_if(squares, std::back_inserter(sightings), [&](Square each) {
      return battlefield_->ground.terrain[each] == Terrain::wood;
    });
    sightings.push_back(squares.back());
  }
  for (const Square square : squares)
    quarries_[square] =
        std::ranges::min(sightings, {}, [&](Square each) { return steps_between(square, each); });
  // The attacker must win before nightfall. The defender can wait, unless he is outgunned.
  const bool outgunned = firepower_at_long_range(*battlefield_, enemy_of(side)) >
                         firepower_at_long_range(*battlefield_, side);
  urge_ = side == battlefield_->attacker
              ? doctrine.urge_to_attack + doctrine.urge_each_turn * view.course.turn
          : outgunned || view.terms.can_be_undecided ? doctrine.urge_if_pressed
                                                     : doctrine.urge_at_leisure;
}

int Appraisal::hit_on(const Unit& unit, Square from, bool in_close_combat) const {
  const bool whole = unit.strength == 1 || (in_close_combat && unit.is(Arm::gun));
  const int future = unit.is_heavy_gun()      ? doctrine_.future_of_a_gun
                     : unit.profile.range > 0 ? doctrine_.future_of_shot
                                              : doctrine_.future_of_horse;
  const int loss =
      whole ? future + a_point * unit.strength +
                  (battlefield_->has_commander(unit) ? doctrine_.commander : doctrine_.kill)
            : a_point + future / unit.strength;
  const Direction away = bearing(from, unit.at());
  const bool can_retreat =
      !unit.is_heavy_gun() && std::ranges::any_of(std::array{0, 3, 1}, [&](int quarters) {
        const Square square = next_to(unit.at(), turned(away, quarters));
        return on_table(square) && survey_->is_clear(square, unit.side);
      });
  const int faces = can_retreat ? loss_faces(unit.profile.quality) : d6;
  return (loss * faces + doctrine_.retreat * (d6 - faces)) / d6;
}

int Appraisal::shot(const Unit& firer, const Unit& target) const {
  return hit_on(target, firer.at(), false) * fire_throw(*battlefield_, firer, target).faces / d6;
}

int Appraisal::exchange(const Unit& unit, const Unit& target, int caution) const {
  const int dealt =
      hit_on(target, unit.at(), true) * combat_throw(*battlefield_, target, unit, false).faces;
  const int taken =
      hit_on(unit, target.at(), true) * combat_throw(*battlefield_, unit, target, true).faces;
  return (dealt - taken * caution / 100) / d6;
}

Appraisal::Attack Appraisal::best_shot(const Unit& unit) const {
  Attack best;
  if (unit.profile.range == 0) return best;
  for (const UnitId id : unit.side == view_->side() ? enemies_ : own_) {
    const Unit& target = (*battlefield_)[id];
    if (target.hidden || !survey_->can_fire(unit, target)) continue;
    if (const int worth = shot(unit, target); worth > best.worth) best = {&target, worth};
  }
  return best;
}

int Appraisal::caution_for(Temper temper) const {
  return doctrine_.caution + cautions[temper] * doctrine_.temper / 100;
}

int Appraisal::charge(const Unit& unit, const Unit& target) const {
  const int haste = unit.side == battlefield_->attacker ? doctrine_.haste * view_->course.turn : 0;
  return exchange(unit, target, caution_for(temper_of(unit)) - haste);
}

int Appraisal::post(const Unit& unit) const {
  const Square square = unit.at();
  const Square enemy = quarry(square);
  const Ground& ground = battlefield_->ground;
  const int near_enough = std::max(1, unit.profile.range);
  const int urge = std::max(0, urge_ + eagerness[temper_of(unit)] * doctrine_.temper / 100) *
                   (unit.is(Arm::horse) ? doctrine_.urge_of_horse : 100) / 100;
  int worth = -urge * std::max(0, steps_between(square, enemy) - near_enough);
  const int lead = depth_of(square, unit.side) - foot_depth_;
  if (unit.is(Arm::gun)) {
    worth -= 100 * std::max(0, lead) + (steps_between(square, enemy) <= 2 ? 100 : 0);
  } else if (!unit.is(Arm::foot) && temper_of(unit) != Temper::rash) {
    worth -= doctrine_.outrunning * urge * std::max(0, lead - 2) / 100;
  }
  if (behind_earthworks(*battlefield_, square, enemy) && !unit.is(Arm::horse))
    worth += doctrine_.earthworks;
  if (ground.terrain[square] == Terrain::hill || (ground.is_cover(square) && !unit.is(Arm::horse)))
    worth += doctrine_.good_ground;
  if (in_arc(square, unit.facing, enemy)) worth += doctrine_.facing;
  return worth + (unit.moved ? 0 : 2);
}

/// Takes the square that the unit would attack from, so that no other counts on it.
int Appraisal::worst_from(const Unit& attacker, BySquare<bool>& taken) const {
  Unit there = attacker;
  there.moved = false;
  if (attacker.is(Arm::gun)) return best_shot(there).worth;
  const int span = attacker.profile.move + std::max(1, attacker.profile.range);
  std::vector<const Unit*> targets;
  for (const UnitId id : attacker.side == view_->side() ? enemies_ : own_) {
    const Unit& unit = (*battlefield_)[id];
    if (steps_between(unit.at(), attacker.at()) <= span) targets.push_back(&unit);
  }
  if (targets.empty()) return 0;
  int worst = 0;
  Square from = attacker.at();
  for (const Step& step : survey_->reach(attacker)) {
    there.square = step.square;
    there.moved = step.count > 0;
    if (there.moved && (taken[step.square] || survey_->at(step.square) != nullptr)) continue;
    for (const Unit* target : targets) {
      const int harm = std::max(survey_->could_fire(there, *target) ? shot(there, *target) : 0,
                                survey_->could_charge(there, *target)
                                    ? exchange(there, *target, doctrine_.later_caution)
                                    : 0);
      if (harm > worst) std::tie(worst, from) = std::pair(harm, step.square);
    }
  }
  taken[from] = true;
  return worst;
}

int Appraisal::harm_by(const std::vector<UnitId>& units) const {
  BySquare<bool> taken;
  int harm = 0;
  for (const UnitId id : units) harm += worst_from((*battlefield_)[id], taken);
  return harm;
}

int Appraisal::prospects() const {
  const bool is_first = view_->course.initiative == view_->side();
  const int threat = is_first ? doctrine_.threat_if_first : doctrine_.threat_if_second;
  const int reply = is_first ? doctrine_.certain_reply : doctrine_.likely_reply;
  return ((threat == 0 ? 0 : threat * harm_by(own_)) -
          reply * harm_by(enemies_) * caution_for(view_->temper) / doctrine_.caution) /
         100;
}

}  // namespace sealed::pike
