#pragma once

#include <vector>

#include "engine/basics/weight.hpp"
#include "games/campaign/state.hpp"

namespace sealed::campaign {

// How heavy a piece of bad news is. Each answer follows from what that side knows.

/// A blow to these counters, before it has fallen: a disaster if they are the side's main body.
Weight weight_of_a_blow(const Force& force, const std::vector<Counter>& counters);

/// That the enemy now holds a place, which the side last knew as `owner`'s.
Weight weight_of_a_loss(const Setting& setting, Side side, Place place, std::optional<Side> owner);

/// Whether these may be enemy troops, at the side's capital or a route away, while it has none
/// there.
bool threatens_capital(const Setting& setting, const Force& force, const Sighting& enemy);

}  // namespace sealed::campaign
