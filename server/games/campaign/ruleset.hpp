#pragma once

#include <vector>

#include "engine/rules/catalogue.hpp"

namespace sealed::campaign {

/// The rules that make a scenario of any campaign's file.
RulesetMaker maker();

/// One for each file in data/, by the file's name.
std::vector<RulesetMaker> bundled_makers();

}  // namespace sealed::campaign
