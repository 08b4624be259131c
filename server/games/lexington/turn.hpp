#pragma once

#include "games/lexington/skirmish.hpp"

namespace sealed::lexington {

/// One turn: move, fire, melee.
class Turn {
 public:
  Turn(Skirmish& skirmish, Resolution& resolution)
      : scenario_(skirmish.common.scenario),
        skirmish_(&skirmish),
        common_(&skirmish.common),
        resolution_(&resolution) {}

  /// Ends the set-up.
  void open();
  void play();
  /// Brings each side's sightings up to date, and reports what is new.
  void look();

 private:
  // movement.cpp
  void rally();
  void move();
  /// The losers of this turn's melees run, all at once.
  void break_away(Men losers);
  /// The enemies with whom he is in melee.
  Men grappling(ManId man) const;

  // fighting.cpp
  void fire();
  void wound(ManId man);
  void melee();
  /// Gives the loser, if he lives to run.
  Men fight(ManId one, ManId other, Men paired);
  /// Rolls a D20, adds his value, and puts both into `words`.
  int roll_with_value(const char* purpose, ManId man, std::string& words);

  // turn.cpp
  void draw_strong_man(Side side);
  bool is_watched(ManId man) const;
  /// They have been in the fighting, so everybody knows where they are.
  void expose(Men men);
  void count_farmyard();
  void decide();

  Men living() const { return common_->living(crown) | common_->living(rebel); }
  Figure& figure(ManId man) const { return skirmish_->men[man].figure; }
  std::string name(ManId man) const { return scenario_->info(man).surname(); }
  void announce(LineKind kind, std::string text, Weights weights = {}) {
    resolution_->tell(Audience::everyone(), kind, std::move(text), weights);
  }

  const Scenario* scenario_;
  Skirmish* skirmish_;
  Common* common_;
  Resolution* resolution_;
};

}  // namespace sealed::lexington
