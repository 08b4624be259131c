#pragma once

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// Sitting down, and being handed a token: what every way to a seat has in common.

inline constexpr const char* computer_name = "The computer";

std::optional<std::string> hashed(const std::optional<std::string>& claim);
/// Whether the request repeats the one that took the seat.
bool claims(const TokenRequest& request, const Seat& seat);
/// The dice of a practice game come from its seed alone.
std::string entropy_in(const HostedGame& game, const TokenRequest& request);

/// Seats a commander, and begins the game if the other has sat down too.
void sit(Draft& draft, Side side, const std::string& name, const TokenRequest& request,
         bool computer = false);
void begin_if_all_are_seated(Draft& draft);
/// For whoever accepts its invite.
Seat seat_kept_for(Role role, Side side);
/// Adds such a seat, if the side may have another.
Result<SeatId, Error> open_seat(Draft& draft, Role role, Side side);

Seated hand_token(Draft& draft, const Seat& seat, const std::optional<std::string>& device = {});
/// The seat's only token, which goes with the device that asked for it. Its owner then has the seat
/// back.
Seated hand_new_link(Draft& draft, Seat& seat, const Access& asked_with);

}  // namespace sealed
