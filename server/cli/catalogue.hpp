#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed {

/// Every game that this build referees.
const Catalogue& catalogue();

}  // namespace sealed
