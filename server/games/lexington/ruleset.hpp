#pragma once

#include <memory>

#include "engine/ruleset.hpp"

namespace sealed::lexington {

std::unique_ptr<const Ruleset> make_ruleset();

}  // namespace sealed::lexington
