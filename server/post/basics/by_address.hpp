#pragma once

#include <optional>
#include <string>

#include "post/basics/services.hpp"

namespace sealed::post {

/// A letter that is about no one game. There is none for an address that no seat or player uses.
/// Throws storage::StorageError.
std::optional<storage::LetterRow> letter_to_a_player(const Services& services,
                                                     storage::LetterKind kind,
                                                     const std::string& address);

}  // namespace sealed::post
