#pragma once

#include <cstdint>
#include <vector>

#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Strength as a quick battle counts it, in hundredths.
using Worth = std::int64_t;

/// What the computer believes of the enemy, from its side's view alone.
class Appraisal {
 public:
  explicit Appraisal(const View& seen);

  Worth own_worth(const std::vector<Counter>& counters, int works = 0) const;
  /// Of the whole army, with what is to come.
  Worth own_total() const { return own_total_; }
  /// Of one enemy counter that it knows nothing about.
  Worth usual_counter() const { return usual_counter_; }
  /// Old sightings count for less.
  Worth enemy_at(Place place) const { return enemy_[place]; }
  /// The same as it would fight there, with a guess at a garrison where it cannot see.
  Worth resistance_at(Place place) const;
  const std::vector<Place>& enemy_places() const { return enemy_places_; }

  bool is_watched(Place place) const;
  /// The works that a side would have there.
  int works_for(Side side, Place place) const;

 private:
  Worth worth_of(const Sighting& sighting) const;

  const View* seen_;
  Worth own_total_ = 0;
  Worth usual_counter_ = 0;
  ByPlace<Worth> enemy_;
  std::vector<Place> enemy_places_;
};

}  // namespace sealed::campaign
