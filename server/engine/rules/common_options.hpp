#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "engine/rules/options.hpp"

namespace sealed {

/// The options that every game has. They are the referee's business, and no rule reads them.
struct CommonOptions {
  explicit CommonOptions(const Options& settled);

  /// A player may ask what the computer would order.
  bool suggestions;
  /// The time for each decision.
  std::optional<std::chrono::seconds> period;
  /// A missed deadline plays the default order at once.
  bool strict;
  int holidays;
};

/// A game's own options, and those that every game has.
std::vector<OptionSpec> with_common_options(std::vector<OptionSpec> own);

}  // namespace sealed
