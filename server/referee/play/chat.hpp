#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

/// Talk at the table, within a team, or between a side and the umpire.
Acked perform(Draft& draft, SeatId seat, const ChatRequest& request);

}  // namespace sealed
