#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed::louisbourg {

RulesetMaker maker();

}  // namespace sealed::louisbourg
