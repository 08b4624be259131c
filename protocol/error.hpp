#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/json_traits.hpp"
#include "base/result.hpp"
#include "engine/files/findings.hpp"

namespace sealed {

enum class ErrorCode : std::uint8_t {
  bad_request,
  unauthorized,
  forbidden,
  not_found,
  method_not_allowed,
  stale_step,
  id_reused,
  invite_used,
  not_started,
  game_over,
  game_suspended,
  not_finished,
  too_large,
  illegal_order,
  invalid_campaign,
  rate_limited,
  unavailable,
};
BOOST_DESCRIBE_ENUM(ErrorCode, bad_request, unauthorized, forbidden, not_found, method_not_allowed,
                    stale_step, id_reused, invite_used, not_started, game_over, game_suspended,
                    not_finished, too_large, illegal_order, invalid_campaign, rate_limited,
                    unavailable)

/// A refusal. The message names the cause and what to do.
struct Error {
  ErrorCode code = ErrorCode::bad_request;
  std::string message;
  /// For a refusal that will pass, when it is worth trying again.
  std::chrono::seconds wait{2};
  /// For an order that is refused for one line: its number, and the message less its quotation.
  std::optional<int> line{};
  std::string reason{};
  /// For a campaign's file.
  Findings findings{};

  bool will_pass() const {
    return code == ErrorCode::rate_limited || code == ErrorCode::unavailable;
  }
};

using MaybeError = std::optional<Error>;

/// What a call comes to: a JSON message, or an error.
using Answer = Result<RawJson, Error>;

using OnAnswer = std::function<void(const Answer&)>;

int http_status(ErrorCode code);

/// The error as it is sent, with the id of the message that it answers.
std::string error_json(const Error& error, const std::optional<std::string>& id = {});

}  // namespace sealed
