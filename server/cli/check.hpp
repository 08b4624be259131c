#pragma once

#include <optional>
#include <string>

#include "engine/rules/ruleset.hpp"

namespace sealed {

struct CheckFlags {
  std::string file;
};

/// Returns 0 for a file that can be played, and 1 for one that has problems.
int check_campaign(const CheckFlags& flags);

/// The rules of the campaign in a file. Throws, with all its problems, if it has any.
SharedRuleset ruleset_in_file(const std::string& path, std::optional<int> version);

}  // namespace sealed
