#pragma once

#include <optional>
#include <vector>

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// Rule 9, and every other way in which a viewer learns of the enemy.

/// Each viewer notes the owner, and the enemy's counters, at each place within sight.
void look_around(Campaign& campaign);

/// Shows everybody what these counters are, and how strong.
void turn_over(Campaign& campaign, Side side, const std::vector<Counter>& counters);
/// The same for a battle, which also shows who is hungry or tired.
void draw_up(Campaign& campaign, Side side, const std::vector<Counter>& counters);
/// Takes counters that have been turned over off the map.
void remove_in_sight(Campaign& campaign, Side side, const std::vector<Counter>& counters);
/// Everybody knows that the side now owns the place.
void take_in_sight(Campaign& campaign, Side side, Place place);
/// Everybody sees a stack leave a contact, and where it goes if it goes anywhere.
void see_leave(Campaign& campaign, Side side, Place from, std::optional<Place> to = {},
               int count = 0);

/// A side learns exactly what is at a place, and who owns it, whether or not it is in sight.
void spy_on(Campaign& campaign, Side side, Place place);

/// Tells a viewer what is new since it knew `before`.
void report_sightings(const Arbiter& arbiter, Viewer viewer, const Intelligence& before);

}  // namespace sealed::campaign
