#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "engine/rules/ruleset.hpp"

namespace sealed {

/// A sound campaign's file that uses each field now and then, with names that are awkward for an
/// order or a page. Both sides draw their names from one list. Of three seeds in a row, one is in
/// format 1, one is a grid, and one is in format 2 with none.
nlohmann::json random_campaign(int seed);

/// Throws if the file has a problem.
SharedRuleset ruleset_of(const nlohmann::json& file);

}  // namespace sealed
