#pragma once

#include <cstdint>
#include <optional>

#include "engine/side.hpp"
#include "protocol/error.hpp"
#include "storage/rows.hpp"

// A seat is one person's place in a game, and a side is one of the two armies. Tokens, names,
// notes, addresses, receipts and chat belong to seats. Orders, the fog, the log and deadlines
// belong to sides, and are all that the rules know of.

namespace sealed {

using storage::Role;
using Seat = storage::SeatRow;

/// Whoever has one of these has all those before it.
enum class Power : std::uint8_t {
  watch,
  /// Keep notes, chat, and replace the seat's own link.
  sit,
  /// Give the side's orders, and be told when they are due.
  order,
  /// Speak for the side: invite, resign, offer and agree, and work the clock.
  command,
};

/// Why somebody in this role may not, if they may not.
MaybeError check_power(Role role, Power power);

std::optional<Side> side_of(const Seat& seat);
Viewer viewer_of(const Seat& seat);

constexpr int column_for(Side side) { return static_cast<int>(side); }

}  // namespace sealed
