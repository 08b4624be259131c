#pragma once

#include <vector>
#include "protocol/requests.hpp"
#include "referee/draft.hpp"

namespace sealed {

// Who is in a team. `perform` in play.hpp invites a member.

/// Changes what a member commands. It answers with a fresh invite, if the seat is still open.
Answer regroup(Draft& draft, SeatId by, SeatId member, const TeamRequest& request);

/// At the word of the commander, the umpire or the member.
Answer remove_member(Draft& draft, SeatId by, SeatId member);

/// The same at nobody's word. The team is told in these words.
void drop_member(Draft& draft, SeatId member, const std::string& words);

/// Empty if the side has no members.
std::vector<Teammate> teammates_in(const HostedGame& game, Side side, SeatId viewer);

/// The names of the formations that a member commands.
std::vector<std::string> formations_of(const HostedGame& game, const Seat& member);

}  // namespace sealed
