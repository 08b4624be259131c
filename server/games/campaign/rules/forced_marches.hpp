#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// Forced marches. They add speed for one turn, and tire whoever makes them.

/// What it adds to the column's speed in its next turn of marching.
int haste_of(const Setting& setting, const Force& force, const Column& column);

/// The column marches now. Returns what its haste adds.
int press_on(const Arbiter& arbiter, Side side, Column& column);

/// Those who have neither marched nor fought in this turn are no longer tired.
void rest(const Arbiter& arbiter);

}  // namespace sealed::campaign
