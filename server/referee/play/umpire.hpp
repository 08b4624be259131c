#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// What a person who umpires can do. Each act is an event.

Acked perform(Draft& draft, SeatId seat, const RewindRequest& request);
Acked perform(Draft& draft, SeatId seat, const RulingRequest& request);

/// Records an act, and has both sides told of it.
void tell_both_sides(Draft& draft, std::string deed);

/// Refuses one too many.
MaybeError count_act(Books& books);

/// Why so many reveals cannot be taken back, if they cannot. Requires a game that is being played.
MaybeError check_rewind(Draft& draft, int turns);

/// What players must agree on, done at once. Requires that it is possible.
MaybeError decree(Draft& draft, const OfferRequest& request);
/// Requires a game that is being played.
MaybeError decree(Draft& draft, const ClockRequest& request);

/// What a ruling would do.
Result<RulingPreview, Error> preview_ruling(Draft draft, const std::string& text);

}  // namespace sealed
