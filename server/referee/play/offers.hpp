#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// What takes both players' word, and what they can do about the clock.

Acked perform(Draft& draft, SeatId seat, const OfferRequest& request);
Acked perform(Draft& draft, SeatId seat, const ClockRequest& request);

/// The side has had a turn in which it could have answered the other's offers.
void pass_over_offers(HostedGame& game, Side side);

/// After the game has moved on, ends the offers that have had their time, and says so.
void lapse_offers(Draft& draft);

/// Ends the side's offers, and says so.
void drop_offers_of(Draft& draft, Side side);

}  // namespace sealed
