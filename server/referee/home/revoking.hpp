#pragma once

#include <string>
#include <vector>

#include "protocol/home.hpp"
#include "storage/reader.hpp"

namespace sealed {

// What ends with a device. Any thread may call these, with a reader of its own.

/// The device, and those that were linked from it, and so on down. The device that asks is spared,
/// with those below it. One that revokes itself takes no other along, so a player always has one.
std::vector<std::string> devices_ending_with(const std::vector<storage::DeviceRow>& all,
                                             const std::string& device, const std::string& asker);

/// A player's devices, each with what would be missed if `asker` revoked it.
std::vector<HomeDevice> devices_at_home(storage::Reader& reader, const storage::PlayerRow& player,
                                        const std::string& asker);

/// Takes away the player's address and webhook, if they came through the device.
void end_notices_from(const std::string& device, storage::PlayerRow& player);

/// Less the player's own devices, since a player keeps what any of those has brought home.
storage::Origin origin_abroad(storage::Reader& reader, storage::Origin origin,
                              const std::string& player);

}  // namespace sealed
