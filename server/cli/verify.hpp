#pragma once

#include <optional>
#include <string>

namespace sealed {

struct VerifyFlags {
  std::string file;
  /// What the player noted at the start of the game. Each is absent only if its flag is.
  std::optional<std::string> key;
  std::optional<std::string> commitment;
  std::optional<std::string> definition_hash;
};

/// Returns 0 for a true record that was signed with the key, and 1 for a false one. Throws
/// UsageError if it cannot be read, or if the flags are not enough to tell.
int verify(const VerifyFlags& flags);

}  // namespace sealed
