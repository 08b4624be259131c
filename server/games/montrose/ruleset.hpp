#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed::montrose {

RulesetMaker maker();

}  // namespace sealed::montrose
