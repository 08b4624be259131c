#pragma once

#include <functional>

#include "games/sea_war/action.hpp"

namespace sealed::sea_war {

/// Lays one fleet's plots a ship at a time. Those that the rules steer keep clear of the ones that
/// are laid already, and of ships that cannot move.
class Plotter {
 public:
  Plotter(const Action& action, Side side);

  const std::vector<Plot>& plots() const { return plots_; }
  Plot& operator[](ShipId ship);

  void lay(ShipId ship, Track track);
  /// The track that costs least, of those that run into no friend.
  void steer(ShipId ship, const std::function<int(const Track&)>& cost, bool may_leave = false);

  /// Each follows in the wake of the one before, the nearest first.
  void form_line(ShipId leader, Ships followers);
  void run_for_home(ShipId ship);
  /// The ships that are left flee if they were fleeing, and otherwise hold their course.
  void lay_the_rest();

 private:
  bool runs_foul(ShipId ship, const Track& track) const;

  const Action* action_;
  std::vector<Plot> plots_;
  Ships laid_;
};

}  // namespace sealed::sea_war
