#pragma once

#include <string>
#include <utility>
#include <vector>

#include "pike_and_shot/orders.hpp"

namespace sealed::pike {

/// Changes a battle by the rules of movement, fire and close combat, and reports each change.
class Fighting {
 public:
  /// A firer and its target.
  using Shot = std::pair<UnitId, UnitId>;

  Fighting(Battle& battle, Resolution& resolution)
      : battle_(&battle),
        battlefield_(&battle.battlefield),
        resolution_(&resolution),
        survey_(battle.battlefield) {}

  const Survey& survey() const { return survey_; }

  /// Makes all a sheet's moves together. A hidden enemy may stop some short.
  void march(const BattleOrders& orders);
  void bring_on(Unit& reserve, Square square);
  /// All the dice are thrown before any hit takes effect.
  void fire(const std::vector<Shot>& shots);
  /// Nothing comes of it if the two are no longer face to face.
  void charge(Unit& unit, Unit& target);

  /// A battle that the computer fights for both sides is reported as detail, to be folded away.
  void tell(LineKind kind, std::string text, Audience audience = Audience::everyone(),
            Weights weights = {});

 private:
  /// The second die, which says what a hit does.
  struct Effect {
    int roll = 0;
    bool retreats = false;
  };

  std::string name(const Unit& unit) const { return battle_->terms.name(unit); }
  void note(Deed deed);

  void stop_short(std::vector<Intent>& intents) const;
  void report_move(const Unit& before, const std::vector<Square>& path,
                   BySide<std::vector<std::string>>& told);
  void show(Unit& unit);
  void discover();

  Effect roll_effect(const Unit& unit);
  void suffer(Unit& unit, Effect effect, Square from, bool in_close_combat);
  std::optional<Square> way_back(const Unit& unit, Square from) const;
  /// Others are given `why_in_public` in place of `why`, if there is one.
  void lose(Unit& unit, int strength, int roll, std::string_view why,
            std::string_view why_in_public = {});
  void pursue(Unit& unit, Square vacated);

  Battle* battle_;
  Battlefield* battlefield_;
  Resolution* resolution_;
  Survey survey_;
};

/// Carries out the sheets of the sides that were asked, and goes on until one is asked again.
void resolve(Battle& battle, const BySide<const BattleOrders*>& sheets, Resolution& resolution);

}  // namespace sealed::pike
