#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// At the end of a turn, draws a card, and tries each of the file's events once, in its order. They
/// may change the setting, or end the game.
void try_events(const Arbiter& arbiter);

}  // namespace sealed::campaign
