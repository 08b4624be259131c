#pragma once

#include "protocol/requests.hpp"
#include "referee/draft.hpp"

namespace sealed {

// What a person who umpires can do, besides the `perform`s in play.hpp. Each act is an event.

/// Refuses one too many.
MaybeError count_act(Bookkeeping& books);

/// Why so many reveals cannot be taken back, if they cannot. Requires a game that is being played.
MaybeError check_rewind(Draft& draft, int turns);

/// What players must agree on, done at once. Requires that it is possible.
MaybeError decree(Draft& draft, const OfferRequest& request);
/// Requires a game that is being played.
MaybeError decree(Draft& draft, const ClockRequest& request);

/// What a ruling would do.
Answer preview_ruling(Draft draft, const std::string& text);

}  // namespace sealed
