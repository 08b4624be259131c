#pragma once

#include <functional>
#include <map>
#include <vector>

#include "engine/basics/dice.hpp"
#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {

/// A place that is worth having troops at.
class Objective {
 public:
  Objective(const View& seen, const Appraisal& appraisal, Place where, int prize);

  Place place;
  /// What it is worth to take or keep, where a victory point is 100.
  int value;
  /// The least that should go there.
  Worth need = 0;
  /// The side owns it, and is to keep it.
  bool is_held = false;
  /// To lose it is to lose the game, as with the capital.
  bool is_vital = false;
  /// It is vital, and needs only its usual garrison.
  bool is_quiet = false;
  /// Enemy counters are thought to be there.
  bool is_opposed = false;

  /// From here to everywhere, round the enemy.
  const Ways& ways_for(Troops troops) const;
  /// The same, as a march would go that was not told to go round.
  const Ways& direct_ways_for(Troops troops) const;

 private:
  using Searches = std::map<Troops, Ways>;

  const Ways& search(Searches& made, Troops troops, std::function<bool(Place)> is_blocked) const;

  const View* seen_;
  const Appraisal* appraisal_;
  mutable Searches ways_;
  mutable Searches direct_ways_;
};

/// The few dozen that matter most: places to take and keep, enemies to attack, and lines of supply
/// to clear. Their values are a little random, so that the same position is not always played
/// alike.
std::vector<Objective> objectives_for(const View& seen, const Appraisal& appraisal, Random& random);

}  // namespace sealed::campaign
