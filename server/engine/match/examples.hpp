#pragma once

#include <string>
#include <vector>

#include "engine/rules/ruleset.hpp"

namespace sealed {

/// A line that would be accepted now.
struct Example {
  std::string verb;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Example, (), (verb, text))

/// One for each verb on offer for which one can be found, in the prompt's order, but with the bare
/// verbs and then the standing orders last. They are in the names that a player sees, are the same
/// each time, and are no advice. A standing order's needs an order beside it.
std::vector<Example> examples_for(const Perspective& seen, const Prompt& prompt);

}  // namespace sealed
