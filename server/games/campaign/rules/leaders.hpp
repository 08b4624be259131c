#pragma once

#include <optional>
#include <vector>

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// Rated leaders. A march begins only if a die reaches the rating of the leader who answers for it.

/// The best of the leaders among these, or with none, of their groups' leaders on the map. It is
/// empty if they need no die.
std::optional<Counter> leader_to_stir(const Army& army, const Force& force,
                                      const std::vector<Counter>& some);

/// Each column whose turn has come sets out, if it passes. A leader has one die for the turn, so
/// that nothing is gained by sending his troops in several columns.
void set_out(const Arbiter& arbiter);

}  // namespace sealed::campaign
