#pragma once

#include <string>
#include <string_view>
#include "referee/game/hosted_game.hpp"

namespace sealed {

/// The story of a game that is over, as one HTML page that needs no other file. It is written from
/// the events alone, so it has no chat or notes. Any thread may call it, with a reader of its own.
std::string after_action_report(storage::Reader& reader, const HostedGame& game,
                                std::string_view styles);

}  // namespace sealed
