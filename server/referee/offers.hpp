#pragma once

#include "referee/draft.hpp"

namespace sealed {

// How long an offer lasts. `perform` in play.hpp makes and answers one.

/// The side has had a turn in which it could have answered the other's offers.
void pass_over_offers(HostedGame& game, Side side);

/// After the game has moved on, ends the offers that have had their time, and says so.
void lapse_offers(Draft& draft);

/// Ends the side's offers, and says so.
void drop_offers_of(Draft& draft, Side side);

}  // namespace sealed
