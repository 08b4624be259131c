#pragma once

#include "engine/catalogue.hpp"

namespace sealed::louisbourg {

RulesetMaker maker();

}  // namespace sealed::louisbourg
