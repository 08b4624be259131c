#pragma once

#include <vector>

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// What digging, bridges and new depots have in common: each takes a turn of some troops' time.

/// Whether the side has land troops there that have had the turn to themselves, with no enemy
/// present.
bool has_hands_at(const Arbiter& arbiter, Side side, Place place);

/// A side's tasks of one kind.
std::vector<Task> tasks_of(const Force& force, Job job);

/// Tells the side that it had no such troops. `work` is such as "build a depot at Holt".
void report_no_hands(const Arbiter& arbiter, Side side, const std::string& work);

}  // namespace sealed::campaign
