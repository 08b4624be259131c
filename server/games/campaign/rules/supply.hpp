#pragma once

#include <optional>
#include <vector>

#include "games/campaign/rules/supply_lines.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

/// With a place for each counter of troops there, outside any fort.
std::vector<Place> places_with_troops(const Force& force);

/// Rule 8. Where a side is in supply, as things stand when this is made.
class Supply {
 public:
  Supply(const Campaign& campaign, Side side);
  /// As far as somebody knows. `enemy_troops` may name a place more than once.
  Supply(const Setting& setting, Side side, const Force& force, Owners owners, const Ground& ground,
         std::vector<Place> enemy_troops);

  /// A side that has no depots is in supply everywhere.
  bool reaches(Place place) const { return !lines_ || lines_->reach(place); }
  /// A garrison never is, while enemy troops are outside.
  bool reaches(const CounterState& counter) const {
    return reaches(counter.place.value()) &&
           !(lines_ && counter.inside && includes(besieged_, *counter.place));
  }

 private:
  std::optional<SupplyLines> lines_;
  std::vector<Place> besieged_;
};

}  // namespace sealed::campaign
