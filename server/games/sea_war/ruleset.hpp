#pragma once

#include "engine/catalogue.hpp"

namespace sealed::sea_war {

RulesetMaker maker();

}  // namespace sealed::sea_war
