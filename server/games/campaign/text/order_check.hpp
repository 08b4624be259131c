#pragma once

#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// The most places that a march can be told to go by.
inline constexpr int most_waypoints = 20;
/// The most places that may be searched for one order's marches, which a map of 600 cannot reach. A
/// replay is held to it too, so a change to `Ways` must never make it search more.
inline constexpr int most_effort = 600'000;

/// Judges commands that fit the prompt.
Checked<Order> check_order(const View& seen, const Commands& commands);

/// The march of counters that are all at one place, or why they cannot make it.
Result<March, std::string> march_for(const View& seen, std::vector<Counter> counters,
                                     std::vector<Place> by, Place goal);

/// The most marches that the side would then begin in any one turn. One that waits counts in the
/// turn for which it waits.
int marches_begun(const View& seen, const Order& order);

}  // namespace sealed::campaign
