#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// Inviting somebody to a seat, and accepting.

/// What the bearer of an invite is shown before accepting it.
Result<Invitation, Error> invitation_to(storage::Reader& reader, const HostedGame& game,
                                        const Access& invite);

Result<Seated, Error> join_game(Draft& draft, const Access& invite, const JoinRequest& request);

/// Another invite for a player's opponent, or from an umpire one for each side that is open, or for
/// the one that is named.
Result<NewInvites, Error> invite_again(Draft& draft, SeatId seat, const std::string& side);

/// Ends those invites.
Acked withdraw_invites(Draft& draft, SeatId seat, const std::string& side);

/// Adds a fresh invite to an ack that has an open seat as its `member`. An ack is stored, and an
/// invite must not be.
Acked with_invite(Draft& draft, Acked ack);

void end_invites_to(Seat& open);

}  // namespace sealed
