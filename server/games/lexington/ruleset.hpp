#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed::lexington {

RulesetMaker maker();

}  // namespace sealed::lexington
