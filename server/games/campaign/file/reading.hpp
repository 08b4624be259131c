#pragma once

#include <optional>

#include "base/json_reader.hpp"
#include "engine/files/findings.hpp"
#include "games/campaign/definition.hpp"

namespace sealed::campaign {

inline constexpr int newest_format = 2;

// The limits of a file. A grid's cells count as places, and its steps as routes.
inline constexpr int most_places = 6000;
inline constexpr int most_routes = 20'000;
/// In columns, and in rows.
inline constexpr int longest_grid = 300;
inline constexpr int most_cost = 1000;
inline constexpr int most_counters = 200;
inline constexpr int most_turns = 200;
inline constexpr int most_strength = 100'000;
inline constexpr int most_speed = 1000;
inline constexpr int most_sight = 100;
/// For one place, or one award.
inline constexpr int most_points = 10'000;
/// For a price, an income, or a treasury at the start.
inline constexpr int most_money = 1'000'000;

struct Reading {
  /// Empty if there are problems, other than slips.
  std::optional<Definition> definition;
  Findings findings;
};

/// Reads a campaign's file, less its picture, of which only the size is wanted.
Reading read_definition(const Json& json, std::optional<Point> picture = {});

/// Only the findings, with the `reading` that an editor works from.
Findings check_definition(const Json& json, std::optional<Point> picture);

}  // namespace sealed::campaign
