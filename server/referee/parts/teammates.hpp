#pragma once

#include "protocol/replies.hpp"
#include "referee/game/hosted_game.hpp"

namespace sealed {

/// Empty if the side has no members.
std::vector<Teammate> teammates_in(const HostedGame& game, Side side, SeatId viewer);

/// The names of the formations that a member commands, or of his headquarters.
std::vector<std::string> formations_of(const HostedGame& game, const Seat& member);

}  // namespace sealed
