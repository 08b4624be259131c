#pragma once

#include <string>
#include <vector>

#include "post/reading/own_words.hpp"

// A resignation cannot be undone, so any doubt here is settled against it.

namespace sealed::post {

/// Whether the writer's own words are "resign" and nothing else. A greeting, a sign-off or a
/// signature may stand beside it only if it is plainly that. `names` are what they might sign with.
bool says_only_resign(const std::vector<TypedLine>& lines, const std::vector<std::string>& names);

/// Whether the word comes up at all, outside a signature and a line that begins with "say".
bool speaks_of_resigning(const std::vector<TypedLine>& lines);

}  // namespace sealed::post
