#pragma once

#include <cstdint>
#include <optional>

#include "engine/rules/ruleset.hpp"
#include "protocol/error.hpp"
#include "storage/rows.hpp"

// Sides win, headquarters decide and know, and seats sit at one. Tokens, names, notes, addresses,
// receipts and chat belong to seats. Orders, the fog, the log and deadlines belong to headquarters.

namespace sealed {

using storage::Role;
using storage::SeatId;
using Seat = storage::SeatRow;

enum class Power : std::uint8_t {
  watch,
  /// Keep notes, chat, be sent notices, and replace the seat's own link.
  sit,
  /// Give the orders of its headquarters.
  order,
  /// The same, or as the umpire enter a result.
  enter,
  /// Speak for the side: resign, choose its team, and play again.
  command,
  /// Invite the commanders, offer and agree, and work the clock.
  manage,
  /// Rule, rewind, and give a seat away.
  rule,
};

/// Why somebody in this role may not, if they may not.
MaybeError check_power(Role role, Power power);

std::optional<Side> side_of(const Seat& seat);
std::optional<Headquarters> headquarters_of(const Seat& seat);
Viewer viewer_of(const Seat& seat);

/// The seats that a game begins with have lower numbers than this.
inline constexpr int first_later_seat = 10;
inline bool is_a_later_seat(SeatId seat) { return number_of(seat) >= first_later_seat; }

/// Empty for any seat but a member's.
inline std::optional<int> member_number(const Seat& seat) {
  return seat.role == Role::member ? std::optional(number_of(seat.seat)) : std::nullopt;
}

inline storage::Origin all_origins_of(const Seat& seat) {
  return seat.address_origin | seat.pending_origin | seat.webhook_origin | seat.link_origin |
         seat.invite_origin;
}

/// The formations that a member commands.
Remit::Groups groups_of(const Seat& seat);

constexpr int column_for(Side side) { return static_cast<int>(side); }
constexpr int column_for(Headquarters hq) { return static_cast<int>(hq); }

}  // namespace sealed
