#pragma once

#include "protocol/replies.hpp"
#include "referee/game/hosted_game.hpp"

namespace sealed {

Terms terms_of(const HostedGame& game);

/// All that a seat is told of a game, or with none a spectator, but for the log.
ViewMessage view_for(const HostedGame& game, std::optional<SeatId> seat_id,
                     const Moment& reckoning);

/// As the general of a headquarters or a spectator has it, less what is that person's own, such as
/// an address.
ViewMessage view_as(const HostedGame& game, Viewer viewer, const Moment& reckoning);

}  // namespace sealed
