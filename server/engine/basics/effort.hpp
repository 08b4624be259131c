#pragma once

#include <cstdint>

#include "base/json_traits.hpp"

namespace sealed {

/// How well the computer plays in a seat of its own.
enum class Level : std::uint8_t { easy, normal, strong };
BOOST_DESCRIBE_ENUM(Level, easy, normal, strong)

/// How hard a game's own player thinks. Each is a fixed count of trials, and never a time.
enum class Effort : std::uint8_t {
  /// About a millisecond at most, for quick battles, imagined games and the easy level.
  reflex,
  /// Some tens of milliseconds at most.
  normal,
  /// Well within a second.
  strong,
};

}  // namespace sealed
