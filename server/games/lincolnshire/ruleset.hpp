#pragma once

#include "engine/catalogue.hpp"

namespace sealed::lincolnshire {

RulesetMaker maker();

}  // namespace sealed::lincolnshire
