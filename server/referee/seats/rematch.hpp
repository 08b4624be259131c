#pragma once

#include "referee/seats/founding.hpp"

namespace sealed {

/// Notes in the finished game that this side wants a rematch.
Answer agree_rematch(Draft& draft, Side side);

/// The seat that `side` of the finished game has in its rematch.
Founding plan_rematch(const HostedGame& finished, Side side, const SharedRuleset& ruleset,
                      const RematchRequest& request);

/// Makes the rematch, or takes the seat that is kept in it. `access` is to the game before.
Result<Seated, Error> take_rematch_seat(Draft& draft, const Founding& founding,
                                        const Access& access);

/// The same for a player whose link will come in its first dispatch. The site can still take it
/// once.
Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding);

}  // namespace sealed
