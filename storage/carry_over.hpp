#pragma once

#include <filesystem>

namespace sealed::storage {

/// A restore takes the games back, but not who may open them. This gives `restored` the revocations
/// in the database that it replaces, and the keys that took the place of those. Both must be in
/// today's schema. If it throws, nothing has changed.
void carry_over_access(const std::filesystem::path& restored,
                       const std::filesystem::path& replaced);

}  // namespace sealed::storage
