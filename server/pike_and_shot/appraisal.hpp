#pragma once

#include "pike_and_shot/survey.hpp"
#include "pike_and_shot/view.hpp"

namespace sealed::pike {

/// What the computer general thinks attacks and positions are worth, in 600ths of a strength point.
class Appraisal {
 public:
  /// `survey` is of the table as he means it to be, and may change while this lives.
  Appraisal(const View& view, const Survey& survey);

  struct Attack {
    const Unit* target = nullptr;
    int worth = 0;
  };

  /// The best shot of a unit as it stands and faces.
  Attack best_shot(const Unit& unit) const;
  int charge(const Unit& unit, const Unit& target) const;
  /// For the ground that it stands on, and for being near enough to the enemy to be of use.
  int post(const Unit& unit) const;
  /// The harm that the enemy could do on his next sheet, with each unit doing its best.
  int danger() const;
  /// Where the nearest enemy is, or is thought to be.
  Square quarry(Square from) const;

 private:
  Temper temper_of(const Unit& unit) const { return unit.profile.leader.value_or(view_->temper); }
  int hit_on(const Unit& unit, Square from, bool in_close_combat) const;
  int shot(const Unit& firer, const Unit& target) const;
  int exchange(const Unit& unit, const Unit& target, int caution) const;
  int worst_from(const Unit& enemy, BySquare<bool>& taken) const;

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
