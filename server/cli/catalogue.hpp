#pragma once

#include "engine/game.hpp"

namespace sealed {

/// Every game that this build referees.
const Catalogue& catalogue();

}  // namespace sealed
