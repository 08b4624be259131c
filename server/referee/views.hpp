#pragma once

#include "protocol/replies.hpp"
#include "referee/hosted_game.hpp"

namespace sealed {

Terms terms_of(const HostedGame& game);

/// All that one viewer is told of a game, but for the log.
ViewMessage view_for(const HostedGame& game, Viewer viewer, const Moment& reckoning);

}  // namespace sealed
