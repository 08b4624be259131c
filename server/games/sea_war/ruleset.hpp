#pragma once

#include <memory>

#include "engine/ruleset.hpp"

namespace sealed::sea_war {

std::unique_ptr<const Ruleset> make_ruleset();

}  // namespace sealed::sea_war
