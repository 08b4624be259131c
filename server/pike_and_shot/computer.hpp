#pragma once

#include "engine/rules/ruleset.hpp"
#include "pike_and_shot/orders.hpp"

namespace sealed::pike {

Commands random_orders(const View& view, Random& random);

/// The computer general. He fights in the manner of `view.temper`.
Commands computer_orders(const View& view, Random& random, Effort effort);

}  // namespace sealed::pike
