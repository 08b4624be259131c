#pragma once

#include <optional>
#include <string>
#include "protocol/home.hpp"
#include "referee/game/hosted_game.hpp"

namespace sealed {

// What a player's home shows. Any thread may call these, with a reader of its own.

/// It has only what the seat's own view has.
HomeGame home_entry(const HostedGame& game, const storage::HoldingRow& holding,
                    const Moment& reckoning);

/// Its games are those that are put away, or else the rest. Whatever waits for the player is first.
Home home_of(storage::Reader& reader, const Catalogue& catalogue, const storage::DeviceRow& device,
             const Moment& reckoning, bool put_away);

/// The path of the seat's page from the site's own, which works on any of its player's devices.
std::string page_of(const HomeGame& entry);

}  // namespace sealed
