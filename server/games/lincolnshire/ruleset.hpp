#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed::lincolnshire {

RulesetMaker maker();

}  // namespace sealed::lincolnshire
