#pragma once

#include <optional>

#include "referee/game/draft.hpp"

namespace sealed {

// Who can know both armies of a campaign, and how its players are told.

/// Its file needs its key.
bool is_private_campaign(storage::Reader& reader, const HostedGame& game);

/// The strongest reason, by what has happened at other tables. A secret that is out stays out.
std::optional<ArmiesKnown> armies_known_now(storage::Reader& reader, const HostedGame& game);

/// Says nothing if nobody can.
void say_who_knows_the_armies(Draft& draft);

}  // namespace sealed
