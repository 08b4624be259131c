#pragma once

#include <memory>

#include "engine/ruleset.hpp"

namespace sealed::lincolnshire {

std::unique_ptr<const Ruleset> make_ruleset();

}  // namespace sealed::lincolnshire
