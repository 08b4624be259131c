#pragma once

#include <string>
#include "protocol/home.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// The commands on a game that concern the homes that its seats are in.

/// Takes the seat that `access` opens into the device's player's home.
Answer take_in(Draft& draft, const Access& access, const storage::DeviceRow& device);

/// Answers with a token of the device's own, or with an invite if the seat is only kept for it.
Answer open_holding(Draft& draft, const storage::DeviceRow& device, SeatId seat);
Answer shelve(Draft& draft, const storage::DeviceRow& device, SeatId seat,
              const ShelveRequest& request);
/// The seat goes on, and its links still work.
Answer forget_holding(Draft& draft, const storage::DeviceRow& device, SeatId seat);

/// Does nothing unless the seat is still kept for the player.
void decline_pairing(Draft& draft, const storage::HoldingRow& holding);

/// Gives the seat the player's address and webhook, in place of those that the player had `before`.
/// A seat keeps any that are its own.
void pass_on_notices(Draft& draft, const storage::HoldingRow& holding,
                     const storage::PlayerRow& before, const storage::PlayerRow& player);
void erase_notices(Draft& draft, const storage::HoldingRow& holding,
                   const storage::PlayerRow& player);

}  // namespace sealed
