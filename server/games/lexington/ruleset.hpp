#pragma once

#include "engine/catalogue.hpp"

namespace sealed::lexington {

RulesetMaker maker();

}  // namespace sealed::lexington
