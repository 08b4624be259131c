#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed {

/// Every game that this build referees.
std::vector<RulesetMaker> makers();

inline const Catalogue& catalogue() {
  static const Catalogue rulesets(makers());
  return rulesets;
}

}  // namespace sealed
