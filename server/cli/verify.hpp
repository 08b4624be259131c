#pragma once

#include <string>

namespace sealed {

struct VerifyFlags {
  std::string file;
  /// What the player noted at the start of the game, if anything.
  std::string key;
  std::string commitment;
  std::string definition_hash;
};

/// Returns 0 for a true record and 1 for a false one. Throws UsageError if it cannot be read.
int verify(const VerifyFlags& flags);

}  // namespace sealed
