#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "games/campaign/view.hpp"
#include "games/campaign/ways.hpp"

namespace sealed::campaign {

// Rule 6, on where a stack may retreat to.

enum class Leaving : std::uint8_t { unfought, beaten };

/// What bars a retreat, in truth or as far as a side knows.
struct Obstacles {
  std::function<bool(Place)> has_enemy_troops;
  const Owners* owners = nullptr;
};

/// Counters that leave a contact together.
struct Departure {
  /// Empty for those who have nowhere to go.
  std::optional<Exit> exit;
  std::vector<Counter> counters{};
};

/// The ways out of a contact for the stack of the side whose view it is.
class WaysOut {
 public:
  WaysOut(const View& seen, const Contact& contact, std::vector<Counter> stack, Obstacles obstacles,
          Leaving leaving);
  /// For giving way, as far as the side knows.
  WaysOut(const View& seen, const Contact& contact);

  /// A newcomer must take the route that it came by, unless that is barred.
  std::optional<Exit> way_back(Counter counter) const;
  /// Where the newcomers go back to.
  std::vector<Place> places_behind() const;
  /// Where any of the others can go, with the best first.
  std::vector<Place> choices() const;
  bool is_enemy_ground(Place place) const;

  /// Those who have a choice go to `wish` if they can. Each kind of troops takes the first exit
  /// that is open to it, so ships and foot may part. The rest go with the first troops. Those who
  /// came by sea, and then any who have no other way, go in whatever ships have room.
  std::vector<Departure> departures(std::optional<Place> wish = {}) const;

 private:
  bool admits(Counter counter, const Exit& exit) const;
  bool is_free_to_take(Counter counter, const Exit& exit) const;
  bool leads_past_the_enemy(const Exit& exit) const;
  bool goes_with_the_troops(Counter counter) const;
  bool came_by_sea(Counter counter) const;
  void embark(std::vector<Departure>& departures) const;

  const View* seen_;
  const Contact* contact_;
  Obstacles obstacles_;
  Leaving leaving_;
  /// The troops first.
  std::vector<Counter> stack_;
  /// The best first.
  std::vector<Exit> exits_;
  /// From the rest of the enemy's own ground, if the contact is on it and that is needed.
  mutable std::optional<Ways> to_his_home_;
};

/// Why the side's stack cannot give way, if it knows that it cannot.
enum class Pinned : std::uint8_t { by_debt, by_enemy };

/// The places that a stack in contact may give way to, as far as its side knows, with the best
/// first. If none of it has a choice, they are where it came from.
Result<std::vector<Place>, Pinned> known_retreats(const View& seen, const Contact& contact);

/// Whether such troops of either side, if beaten, may have nowhere to go, for all that is known.
bool may_be_cut_off(const View& seen, const Contact& contact, Side side, Troops troops);

}  // namespace sealed::campaign
