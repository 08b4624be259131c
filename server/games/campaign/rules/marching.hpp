#pragma once

#include "games/campaign/rules/umpire.hpp"

namespace sealed::campaign {

/// Rule 4. Every column spends its speed, and arrivals happen in order of time.
void march(const Umpire& umpire);

/// Rule 5. Each column that was held up to no purpose completes the step that it was making.
void release_held_columns(const Umpire& umpire);

}  // namespace sealed::campaign
