#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// Ending a seat's links.

/// Ends every token of the seat, and all that they gave out, and answers with a new one.
Result<Seated, Error> replace_link(Draft& draft, const Access& access, const TokenRequest& request);

/// The same at the host's word, for a player who has lost the link.
Result<Seated, Error> reissue_link(Draft& draft, SeatId seat);

/// Ends the tokens of a seat in a rematch, which its owner can take again from the game before.
void vacate(Draft& draft, Side side);

/// The seat leaves the game for good, and its links stop working. It has no name if nobody took it.
void retire(Draft& draft, SeatId seat);

}  // namespace sealed
