#pragma once

#include "referee/parts/parts.hpp"

// Giving a part back to its owner when it can no longer be carried out.

namespace sealed {

void forget_returned(HostedGame& game, SeatId keeper);
/// Those who can seal the keeper's part.
std::vector<SeatId> sharers_of(const HostedGame& game, SeatId keeper);
/// Requires that the keeper has a part in.
void give_back(Draft& draft, Headquarters hq, SeatId keeper, const std::string& why);
/// The commander has his part back if some of it can no longer be carried out. If he has sealed for
/// the whole side, the rest of it stands, since the deadline may have passed.
void see_to_a_lapse(Draft& draft, Headquarters hq);
/// Nothing but an order seals a side, so if all the parts are suddenly in, the commander is asked.
void leave_it_to_the_commander(Draft& draft, Headquarters hq);

}  // namespace sealed
