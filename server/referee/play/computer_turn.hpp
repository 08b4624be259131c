#pragma once

#include "referee/game/draft.hpp"

namespace sealed {

/// Thinks out the computer's order for `hq`, or a whole quick battle, which is slow and can be
/// done on any thread. Gives the command that plays it, unless the game has moved on by then. If
/// the thinking failed, the command throws what was thrown.
GameCommand think_for(const HostedGame& game, Headquarters hq);

}  // namespace sealed
