#pragma once

#include "engine/ruleset.hpp"

namespace sealed {

/// Every game that this build referees.
const Catalogue& catalogue();

}  // namespace sealed
