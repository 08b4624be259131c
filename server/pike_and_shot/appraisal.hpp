#pragma once

#include "pike_and_shot/survey.hpp"
#include "pike_and_shot/view.hpp"

namespace sealed::pike {

/// How a general weighs things. Worths are in 600ths of a strength point.
struct Doctrine {
  int retreat = 90;
  /// For destroying a unit, beyond its strength, and for its commander with it.
  int kill = 200;
  int commander = 600;
  /// How much he minds his own losses in a charge, in percent, and what each turn takes off that
  /// for the attacker.
  int caution = 90;
  int haste = 2;
  /// What a square nearer the enemy is worth: to the attacker, and more each turn; to a defender
  /// who cannot afford to wait; and to one who can.
  int urge_to_attack = 30;
  int urge_each_turn = 4;
  int urge_if_pressed = 12;
  int urge_at_leisure = 4;
  /// For each square that horse are ahead of the foot, in percent of the urge.
  int outrunning = 200;
  int earthworks = 45;
  int good_ground = 12;
  int facing = 6;
  /// The percentage that he counts of the enemy's best reply, when that is sure to come next and
  /// when the initiative may forestall it.
  int certain_reply = 60;
  int likely_reply = 60;
  /// The same for what his own units could do on their next sheet, by his place in this turn.
  int threat_if_second = 0;
  int threat_if_first = 0;
  /// The percentage that he counts of the commander's rating.
  int temper = 100;
  /// What a unit could yet do if it lived, which each of its points has a share of: a heavy gun,
  /// any other unit that fires, and the rest.
  int future_of_a_gun = 0;
  int future_of_shot = 0;
  int future_of_horse = 0;
  /// The urge of horse, in percent of the rest's.
  int urge_of_horse = 100;
  /// How much a charger is expected to mind his own losses, on a later sheet.
  int later_caution = 100;
};

/// What the computer general thinks attacks and positions are worth.
class Appraisal {
 public:
  /// `survey` is of the table as he means it to be, and may change while this lives.
  Appraisal(const View& view, const Survey& survey, const Doctrine& doctrine);

  struct Attack {
    const Unit* target = nullptr;
    int worth = 0;
  };

  /// The best shot of a unit as it stands and faces.
  Attack best_shot(const Unit& unit) const;
  int charge(const Unit& unit, const Unit& target) const;
  /// For the ground that it stands on, and for being near enough to the enemy to be of use.
  int post(const Unit& unit) const;
  /// The harm that each side could do on its next sheet, his own less the enemy's.
  int prospects() const;
  /// Where the nearest enemy is, or is thought to be.
  Square quarry(Square from) const { return quarries_[from]; }

 private:
  Temper temper_of(const Unit& unit) const { return unit.profile.leader.value_or(view_->temper); }
  int hit_on(const Unit& unit, Square from, bool in_close_combat) const;
  int shot(const Unit& firer, const Unit& target) const;
  int exchange(const Unit& unit, const Unit& target, int caution) const;
  int caution_for(Temper temper) const;
  int worst_from(const Unit& attacker, BySquare<bool>& taken) const;
  int harm_by(const std::vector<UnitId>& units) const;

  Doctrine doctrine_;
  const View* view_;
  const Survey* survey_;
  const Battlefield* battlefield_;
  std::vector<UnitId> own_;
  std::vector<UnitId> enemies_;
  BySquare<Square> quarries_;
  /// What a square nearer the enemy is worth.
  int urge_ = 0;
  /// The row that the foot have reached, which the rest should not outrun.
  int foot_depth_ = table_depth;
};

}  // namespace sealed::pike
