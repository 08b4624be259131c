#pragma once

#include <optional>

#include "base/json_reader.hpp"
#include "engine/files/findings.hpp"
#include "games/campaign/army.hpp"

namespace sealed::campaign {

// The limits of format 1.
inline constexpr int most_places = 600;
inline constexpr int most_routes = 2000;
inline constexpr int most_counters = 200;
inline constexpr int most_turns = 200;

struct Reading {
  /// Empty if there are problems, other than slips.
  std::optional<Definition> definition;
  Findings findings;
};

/// Reads a campaign's file, less its picture, of which only the size is wanted.
Reading read_definition(const Json& json, std::optional<Point> picture = {});

}  // namespace sealed::campaign
