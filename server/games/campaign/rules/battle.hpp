#pragma once

#include <map>

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Rule 6. Makes a battle of each contact that is left, and turns its counters over.
void join_battles(const Arbiter& arbiter);

/// Rule 6. Applies every result, rolling for those that have none, and then come the retreats.
void finish_battles(const Arbiter& arbiter, const std::map<Place, Verdict>& from_the_table);

/// Who retreats after a battle that was fought to this result.
std::optional<Side> loser_of(const Battle& battle, const Verdict& verdict);

/// Who retreats if it is undecided: the side that arrived last, or else whoever is not the owner.
/// After a storm nobody does, and the siege goes on.
std::optional<Side> retreats_if_undecided(const Battle& battle);

}  // namespace sealed::campaign
