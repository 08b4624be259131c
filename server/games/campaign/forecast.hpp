#pragma once

#include <optional>
#include <vector>

#include "games/campaign/rules/rations.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// What a side can work out about its own army, if the enemy does nothing.

struct Timetable {
  /// From where the column is to its goal.
  std::vector<Place> places;
  /// The turn in which it gets to each. The first is this turn.
  std::vector<int> turns;
};

/// The weather of later turns is taken to be fair.
Timetable timetable_of(const View& seen, const OwnArmy& own, const Column& column);

/// As far as the side knows, and once its troops have taken these places. Any counters that it has
/// lately seen may be troops. Empty if it traces no supply.
std::optional<Supply> known_supply(const View& seen, const OwnArmy& own,
                                   const std::vector<Place>& taken = {});

/// Troops that the marches will leave out of supply.
struct Hunger {
  Place place{};
  std::vector<Counter> counters{};
  /// At the end of this turn, and not only at the end of their march.
  bool this_turn = false;
  /// What they will first live on there.
  Fare fare = Fare::nothing;
};

/// The turns that a siege has to run at its present rate, as far as the viewer knows. It is empty
/// if the troops outside have been too weak.
std::optional<int> turns_to_run(const View& seen, Place fort);

std::vector<Hunger> hunger_ahead(const View& seen, const OwnArmy& own);

}  // namespace sealed::campaign
