#pragma once

#include <limits>
#include <memory>

#include "protocol/long_text.hpp"
#include "referee/game/hosted_game.hpp"

// The answers that take a replay of the whole game. They are slow, and any thread may make them
// with a reader of its own.

namespace sealed {

/// Some of a history's frames, counted from 0.
struct FrameRange {
  int from = 0;
  int count = std::numeric_limits<int>::max();
};

std::shared_ptr<LongText> history_of(storage::Reader& reader, const HostedGame& game, Viewer viewer,
                                     FrameRange range);

/// Requires a game that is over.
Record record_of(storage::Reader& reader, const HostedGame& game);

}  // namespace sealed
