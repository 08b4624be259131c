#pragma once

#include "referee/game/draft.hpp"

namespace sealed {

// What a game must learn of things that happened outside it: a device that was revoked, and a
// private campaign that has become known. Nothing has to find every such game and tell it. Each
// finds out when it is next used, so a crash or a restore cannot make it miss the news.

bool is_behind(storage::Reader& reader, const HostedGame& game);
void catch_up(Draft& draft);

/// Whether the draft may have let the other games of its campaign fall behind.
bool shows_its_campaign(const Draft& draft, const storage::Change& change);

}  // namespace sealed
