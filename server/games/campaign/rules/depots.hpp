#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// New depots. Gives up those that a side abandons, and builds where troops in supply have spent
/// the turn on one. `SupplyLines` says which of them work.
void build_depots(const Arbiter& arbiter);

}  // namespace sealed::campaign
