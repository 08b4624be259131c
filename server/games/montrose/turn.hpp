#pragma once

#include <algorithm>
#include <string>

#include "games/montrose/campaign.hpp"

namespace sealed::montrose {

/// Changes a campaign by its rules, and writes the chronicle.
class Turn {
 public:
  Turn(const Scenario& scenario, Campaign& campaign, Resolution& resolution)
      : scenario_(&scenario),
        campaign_(&campaign),
        standing_(&campaign.standing),
        royal_(&campaign.montrose),
        resolution_(&resolution) {}

  /// Raises the first armies, and draws the first card.
  void open();
  /// With no orders, Montrose is resting.
  void resolve(const BySide<const Order*>& orders);

 private:
  // turn.cpp
  void begin();
  void end();
  void march_together(const Order& royal, std::map<std::string, Square> marches);
  void step_to(Square square);
  void enter(Square square);
  void pursue();
  void look_around();
  void sighted(Viewer viewer, const std::string& commander, Square square, bool in_sight);

  // cards.cpp
  void draw_card();
  void welcome(const Regiments& recruits, const std::string& dice);
  void welcome_highlanders();
  void lose_gordons();
  void play_maccolla();
  void raise_army(bool first);

  // battles.cpp
  void engage(const Army& army, Square square, Side attacker);
  void conclude_battle();
  void celebrate();

  const Map& map() const { return scenario_->map; }
  const std::string& name(const Army& army) const {
    return scenario_->commander(army.commander).name;
  }
  void announce(std::string text, LineKind kind = LineKind::event, Weights weights = {}) {
    resolution_->tell(Audience::everyone(), kind, std::move(text), weights);
  }
  /// Tells everybody, unless this is the hunt. `weight` is to that side, and its enemy finds it
  /// notable at most.
  void confide(Side side, std::string text, Weight weight = Weight::usual,
               LineKind kind = LineKind::event) {
    resolution_->tell(standing_->hunt ? Audience::only(side) : Audience::everyone(), kind,
                      std::move(text), {side, weight, std::min(weight, Weight::notable)});
  }

  const Scenario* scenario_;
  Campaign* campaign_;
  Standing* standing_;
  RoyalArmy* royal_;
  Resolution* resolution_;
};

/// A Covenant army from the printed tables. `dice` gets the rolls, in words.
Regiments roll_covenanters(const CovenantTables& tables, bool first, Resolution& resolution,
                           std::string& dice);

}  // namespace sealed::montrose
