#pragma once

#include <vector>

#include "games/campaign/force.hpp"

namespace sealed::campaign {

// Transports. Troops can take water routes in a column whose ships carry their strength.

class Arbiter;

/// What the ships among these can carry.
int room_in(const Army& army, const Force& force, const std::vector<Counter>& some);
/// The strength of the others.
int load_of(const Army& army, const Force& force, const std::vector<Counter>& some);
bool are_carried(const Army& army, const Force& force, const std::vector<Counter>& some);

/// The troops that a route must be for, if these are to take it together.
Troops travelling_as(const Army& army, const Force& force, const std::vector<Counter>& some);

/// Whether such a counter, on coming to that place, has to stay in its ships.
bool stays_aboard(const Setting& setting, Kind kind, Place place);

/// Troops that appear at sea, with ships that have room for them, are aboard.
void arrive_aboard(const Setting& setting, const Army& army, Force& force,
                   const std::vector<Counter>& arrivals);

/// Troops that the side's marches would leave at sea without room in the ships that stay.
std::vector<Counter> left_at_sea(const Army& army, const Force& force);

/// Troops at sea for whom there is no longer room are lost. After a battle, everybody knows.
void drown(const Arbiter& arbiter, Side side, std::optional<Place> battle = {});

/// That, wherever it applies. A column that has too little room halts, and so do ships that would
/// sail from under their passengers.
void reckon_with_lost_ships(const Arbiter& arbiter);

}  // namespace sealed::campaign
