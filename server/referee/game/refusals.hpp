#pragma once

#include "engine/orders/order_text.hpp"
#include "protocol/troubles.hpp"

// Refusals that more than one command gives.

namespace sealed {

inline Error game_suspended() {
  return {ErrorCode::game_suspended,
          "The umpire met a fault in this game and has set it aside. Nothing is lost. Please tell "
          "the host."};
}

inline Error no_such_game() {
  return {ErrorCode::not_found, "This game is no longer on the server."};
}

inline Error link_replaced() {
  return {ErrorCode::unauthorized,
          "This link has been replaced, and no longer works. Use the new one."};
}

inline Error seat_given_up() {
  return {ErrorCode::unauthorized,
          "This link no longer works: its seat was given to somebody else, or is no longer in the "
          "game. "
          "The side's commander or the umpire can invite you again."};
}

inline Error device_revoked() {
  return {ErrorCode::unauthorized,
          "This device is not linked to any player here. It may have been revoked. Link it again "
          "from another, or with your recovery link."};
}

inline Error not_an_invite() {
  return {ErrorCode::unauthorized, "That is not an invite. Ask your opponent for the invite link."};
}

inline Error gallery_closed() {
  return {ErrorCode::unauthorized,
          "This is a game of a private campaign, so the club’s page does not open it. Ask one of "
          "its players for a link."};
}

inline Error invite_withdrawn() {
  return {ErrorCode::unauthorized,
          "This invite has been withdrawn. Ask whoever sent it for another."};
}

inline Error invite_used() {
  return {
      ErrorCode::invite_used,
      "Both seats in this game are taken. If one is yours, open it from the browser or the seat "
      "link that you joined with."};
}

/// The error for an order or a ruling with this text.
inline Error illegal(const Refusal& refusal, std::string_view text) {
  Error error{ErrorCode::illegal_order, refusal_message(refusal, text)};
  if (refusal.line > 0) std::tie(error.line, error.reason) = std::tie(refusal.line, refusal.reason);
  return error;
}

}  // namespace sealed
