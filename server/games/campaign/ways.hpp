#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// The cheapest ways from the nearest of some places. Ties are broken by the order of the file.
class Ways {
 public:
  static constexpr int out_of_reach = std::numeric_limits<int>::max() / 4;

  struct Search {
    Side side = Side::first;
    Troops troops{};
    /// A way may end in one of these, but not go on from it.
    const ByPlace<bool>* blocked = nullptr;
    /// The search stops on finding it, so nothing dearer is known.
    std::optional<Place> goal{};
  };

  Ways(const Setting& setting, const std::vector<Place>& starts, const Search& search);

  const ByPlace<int>& costs() const { return costs_; }
  bool reach(Place place) const { return costs_[place] < out_of_reach; }
  /// Requires that they reach it.
  std::vector<Route> way_to(Place place) const;
  /// The place before it on the way there. Requires that it is reached, and is no start.
  Place before(Place place) const { return (*setting_)[last_routes_[place]].beyond(place); }

 private:
  const Setting* setting_;
  ByPlace<int> costs_;
  ByPlace<Route> last_routes_;
};

/// The places that a way passes through, from its start to its end.
std::vector<Place> places_along(const Setting& setting, Place start, const std::vector<Route>& way);

}  // namespace sealed::campaign
