#pragma once

#include <string>
#include "protocol/home.hpp"
#include "referee/home/home_draft.hpp"

namespace sealed {

// How a player comes to be, and gains devices.

Answer make_player(HomeDraft& draft, const PlayerRequest& request);

/// It takes the place of the player's last of that kind. `site` ends with a slash.
Answer make_code(HomeDraft& draft, const DeviceRow& device, storage::CodeKind kind,
                 const std::string& site);

/// What is stored of a code, however it was typed.
std::string hash_of_code(std::string_view typed);

/// The code, if it is still good.
std::optional<storage::CodeRow> code_for(const HomeDraft& draft, std::string_view typed);

Answer link_device(HomeDraft& draft, const LinkRequest& request);

}  // namespace sealed
