#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <vector>

#include "games/campaign/place_table.hpp"
#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// The places that a search has yet to go on from.
class Frontier {
 public:
  bool empty() const { return queue_.empty(); }
  void add(int rank, Place place) {
    queue_.push(static_cast<std::uint64_t>(rank) << 16U | static_cast<std::uint64_t>(place));
  }
  int lowest_rank() const { return static_cast<int>(queue_.top() >> 16U); }
  /// Of those with the lowest rank, the first in the file.
  Place take() {
    const auto place = static_cast<Place>(queue_.top() & 0xFFFFU);
    queue_.pop();
    return place;
  }

 private:
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> queue_;
};

/// The cheapest ways from the nearest of some places. It searches only as far as it is asked about.
/// Of two ways that cost the same, it takes the one whose last place before the end is nearer the
/// start, or else is first in the file.
class Ways {
 public:
  static constexpr int out_of_reach = std::numeric_limits<int>::max() / 4;

  struct Search {
    /// With none, any route will do.
    std::optional<Side> side{};
    Troops troops{};
    /// A way may end in such a place, but not go on from it.
    std::function<bool(Place)> is_blocked{};
    /// The only place that will be asked about, so that the search can head for it.
    std::optional<Place> goal{};
    /// Routes that cannot be taken, in order.
    std::vector<Route> cut{};
  };

  Ways(const Setting& setting, const std::vector<Place>& starts, Search search);

  int cost_to(Place place) const;
  bool reach(Place place) const { return cost_to(place) < out_of_reach; }
  /// It searches no farther than that.
  bool reach_within(Place place, int most) const;
  ByPlace<int> all_costs() const;
  /// Requires that they reach it.
  std::vector<Route> way_to(Place place) const;
  /// The place before it on the way there. Requires that it is reached, and is no start.
  Place before(Place place) const;
  /// How many places it has gone on from so far.
  int effort() const { return effort_; }

 private:
  struct Reached {
    int cost = out_of_reach;
    Route last_route{};
    bool is_settled = false;
  };

  int least_left_from(Place place) const;
  void settle_next() const;

  const Setting* setting_;
  Search search_;
  mutable PlaceTable<Reached> reached_;
  mutable Frontier frontier_;
  mutable int effort_ = 0;
};

/// The places that a way passes through, from its start to its end.
std::vector<Place> places_along(const Setting& setting, Place start, const std::vector<Route>& way);

}  // namespace sealed::campaign
