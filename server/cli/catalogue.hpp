#pragma once

#include "engine/catalogue.hpp"

namespace sealed {

/// Every game that this build referees.
const Catalogue& catalogue();

}  // namespace sealed
