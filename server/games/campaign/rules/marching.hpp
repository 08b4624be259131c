#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Rule 4. Every column spends its speed, and arrivals happen in order of time.
void march(const Arbiter& arbiter);

/// Rule 5. Each column that was held up to no purpose completes the step that it was making.
void release_held_columns(const Arbiter& arbiter);

}  // namespace sealed::campaign
