#pragma once

#include <cstdint>
#include <vector>

#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Strength as a quick battle counts it, in hundredths.
using Worth = std::int64_t;

/// How a commander weighs things. All are percentages.
struct Doctrine {
  /// The troops that it wants against the enemy's, to take a place, to keep one, and to keep its
  /// capital.
  int odds_to_attack = 130;
  int odds_to_hold = 85;
  int odds_for_the_capital = 110;
  /// The same to stand at a contact: anywhere, at a place that counts, and when all hangs on it.
  int odds_to_stand = 95;
  int odds_for_a_prize = 80;
  int odds_at_the_last = 55;
  /// The share of the army that stays in the capital, since out of sight anything may be coming.
  int garrison = 8;
  /// What keeping a place is worth beside taking it, and an enemy stack beside a point.
  int keeping = 40;
  int hunting = 50;
  /// What the enemy's capital is worth beside the best other place.
  int capital = 400;
  /// How far it overlooks the number of troops that an objective needs.
  int massing = 40;
  /// The share of its own army that an enemy must have, for a march to go round him.
  int avoiding = 20;
  /// The enemy's counters beside its own, until it has met them.
  int enemy_counter = 100;
};

/// What the computer believes of the enemy, from its side's view alone.
class Appraisal {
 public:
  Appraisal(const View& seen, const Doctrine& weights);

  Doctrine doctrine;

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
  PlaceTable<Worth> enemy_;
  std::vector<Place> enemy_places_;
};

}  // namespace sealed::campaign
