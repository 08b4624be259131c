#pragma once

#include "engine/rules/catalogue.hpp"

namespace sealed::sea_war {

RulesetMaker maker();

}  // namespace sealed::sea_war
