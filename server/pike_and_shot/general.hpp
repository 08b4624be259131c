#pragma once

#include "engine/ruleset.hpp"
#include "pike_and_shot/sheet.hpp"

namespace sealed::pike {

Commands random_sheet(const View& view, Random& random);

/// The computer general. He fights in the manner of `view.temper`.
Commands computer_sheet(const View& view, Random& random, Effort effort);

}  // namespace sealed::pike
