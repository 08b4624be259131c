#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/rules/resolution.hpp"

namespace sealed {

/// Runs `trial` once for every way that its dice can fall, and gives the chance of each answer.
std::map<std::string, double> over_every_roll(const std::function<std::string(Resolution&)>& trial);

/// Fails unless both have the same answers, with the same chances.
void expect_chances(const std::map<std::string, double>& found,
                    const std::map<std::string, double>& expected);

}  // namespace sealed
