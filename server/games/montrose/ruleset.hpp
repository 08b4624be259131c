#pragma once

#include "engine/catalogue.hpp"

namespace sealed::montrose {

RulesetMaker maker();

}  // namespace sealed::montrose
