#pragma once

#include <string>
#include "referee/game/draft.hpp"

namespace sealed {

// A game's own part in the club's page.

/// Anybody at the club may have these, so they follow from the game and need not be kept secret.
std::string challenge_invite(const HostedGame& game);
std::string gallery_token(const HostedGame& game);

/// It is the page's link, to a game of a private campaign. Even a spectator's log names counters.
bool is_shut_out_of_the_gallery(storage::Reader& reader, const HostedGame& game,
                                const Access& access);

/// Its maker waits for whoever will take the other side.
bool is_a_challenge(const HostedGame& game);

/// Two people have played it from the start by themselves, with suggestions off, and an order has
/// been revealed. Before the end this is only how it seems, since a team is a secret.
bool counts_in_standings(const HostedGame& game);

/// Stores whatever the page needs of a listed game that has been `before`.
void keep_listed(Draft& draft, const HostedGame& before);

}  // namespace sealed
