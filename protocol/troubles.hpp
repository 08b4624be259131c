#pragma once

#include "protocol/error.hpp"

namespace sealed {

// The refusals that are the server's trouble and not the caller's, and will pass.

inline Error not_stored() {
  return {ErrorCode::unavailable,
          "The server cannot use its database just now, so this may not have been stored. Send it "
          "again in a little while."};
}

inline Error disk_full() {
  return {
      ErrorCode::unavailable,
      "The server's disk is full, so this was not stored. Please tell the host, and send it again "
      "when there is room. No deadline runs meanwhile.",
      std::chrono::minutes(1)};
}

inline Error out_of_memory() {
  return {ErrorCode::unavailable,
          "The server is short of memory just now. Nothing is lost. Try again in a little while."};
}

inline Error mailbox_unread() {
  return {ErrorCode::unavailable,
          "The umpire cannot read the mailbox just now, and your opponent's order may be in it. "
          "Try again later."};
}

inline Error caller_gone() {
  return {ErrorCode::unavailable, "The connection was closed, so this was dropped."};
}

inline Error too_much_to_think_about() {
  return {ErrorCode::rate_limited,
          "The server has too much to think about. Try again in a moment."};
}

}  // namespace sealed
