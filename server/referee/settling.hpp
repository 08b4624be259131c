#pragma once

#include "referee/game/draft.hpp"

namespace sealed {

// What is done before and after every command, whichever room it belongs to.

/// As the Draft's constructor, with any time that the mail has lost given back.
Draft open_draft(const std::optional<HostedGame>& before, storage::Reader& reader, Moment now);

/// Does all that follows from what the command did, and gives everything to store. Call it once,
/// last.
storage::Change settle(Draft& draft);

}  // namespace sealed
