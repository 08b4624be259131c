#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/crypto.hpp"
#include "base/scheduler.hpp"
#include "protocol/error.hpp"
#include "storage/origin.hpp"
#include "storage/seat_id.hpp"
#include "storage/token_kind.hpp"

namespace sealed::storage {
class Reader;
}

namespace sealed {

using storage::SeatId;
using storage::TokenKind;

/// What a token opens. It is checked against the game whenever it is used, so that a command
/// which was already waiting cannot outlive the link that sent it.
struct Access {
  std::string game;
  TokenKind kind = TokenKind::seat;
  /// The seat that holds the token, that gave it out, or that it is an invite to.
  SeatId seat{};
  int generation = 0;
  Caller caller{};
  std::string token_hash{};
  /// The one whose token it is.
  std::optional<std::string> device{};
  /// With that device.
  storage::Origin origin{};

  /// A game's spectators at one address count as one party.
  Asker asker() const;
  bool is_invite() const { return kind == TokenKind::invite || kind == TokenKind::open_seat; }
  /// Empty for a spectator's link, whose bearer has no seat.
  std::optional<SeatId> own_seat() const {
    return kind == TokenKind::seat ? std::optional(seat) : std::nullopt;
  }
};

Result<Access, Error> look_up(storage::Reader& reader, std::string_view token);

}  // namespace sealed
