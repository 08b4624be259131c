#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "net/gate.hpp"
#include "storage/database.hpp"
#include "storage/reader.hpp"

// After a fault, the server notes what it was working on in the file `faults`, and becomes a fresh
// copy of itself. That keeps the listening socket, so whoever calls meanwhile merely waits. It is
// no different from being killed, which loses nothing. These are called in the order given.

namespace sealed {

/// The socket, if this process has followed a fault. Whatever else it was left is closed.
std::optional<int> inherit_listener(const std::filesystem::path& folder);

/// Sets aside what is to blame for the last fault, and tells the gate of all since the host started
/// the server. No game may have been opened yet.
void take_stock_of_faults(const std::filesystem::path& folder, storage::Database& database,
                          storage::Reader& reader, net::Gate& gate, const std::string& build);

void start_afresh_on_a_fault(int listener);

/// The server has been told to stop, so a fault is noted and no more.
void stay_down_on_a_fault();

}  // namespace sealed
