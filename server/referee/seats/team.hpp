#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// Changing who is in a team.

/// Invites a member.
Acked perform(Draft& draft, SeatId seat, const TeamRequest& request);

/// Changes what a member commands. It answers with a fresh invite, if the seat is still open.
Acked regroup(Draft& draft, SeatId by, SeatId member, const TeamRequest& request);

/// At the word of the commander, the umpire or the member.
Acked remove_member(Draft& draft, SeatId by, SeatId member);

/// The same at nobody's word. The team is told in these words.
void drop_member(Draft& draft, SeatId member, const std::string& words);

}  // namespace sealed
