#pragma once

#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// Works out once, from a setting's places, routes and bases, all that would otherwise have a turn
/// go over the whole map. It must be done again if any of those changes.
void survey(Setting& setting);

}  // namespace sealed::campaign
