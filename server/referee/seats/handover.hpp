#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

/// The umpire gives a commander's seat away. The side keeps its orders, and its members unless the
/// computer takes it.
Acked perform(Draft& draft, SeatId seat, const HandOverRequest& request);

}  // namespace sealed
