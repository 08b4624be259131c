#pragma once

#include <optional>
#include <vector>

#include "games/campaign/ground.hpp"
#include "games/campaign/owners.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {

/// Rule 8. Whether a line can be traced from a place to a depot that the side owns, through places
/// that the enemy neither owns nor has troops in, and over no bridge that is down. A new depot
/// serves only if it has such a line itself. It traces only those that it is asked about.
class SupplyLines {
 public:
  SupplyLines(const Setting& setting, Side side, Owners owners, const Ground& ground,
              const std::vector<Place>& enemy_troops);

  bool reach(Place place) const;

 private:
  struct Obstacle {
    Side enemy;
    Owners owners;
    PlaceTable<bool> troops;

    bool operator()(Place place) const { return troops[place] || owners[place] == enemy; }
  };

  void open_new_depots(std::vector<Place> built);
  const Ways& outward() const;
  /// Empty if it has run out of patience.
  std::optional<bool> trace_from(Place start) const;

  const Setting* setting_;
  Side side_;
  int range_;
  Obstacle is_blocked_;
  std::vector<Route> cut_;
  std::vector<Place> depots_;
  bool has_new_depots_ = false;
  /// The cost of some line that has been found to each place, which need not be the cheapest.
  mutable PlaceTable<int> found_;
  /// How many more places it may try, before it is quicker to search outward from the depots.
  mutable int patience_;
  mutable std::optional<Ways> outward_;
};

}  // namespace sealed::campaign
