#include "protocol/error.hpp"

#include "base/json_writer.hpp"

namespace sealed {
namespace {

struct ErrorMessage {
  static constexpr bool sparse = true;
  std::string_view type = "error";
  std::optional<std::string> id;
  ErrorCode code = ErrorCode::bad_request;
  std::string_view message;
  std::optional<std::int64_t> retry_after;
  std::optional<int> line;
  std::string_view reason;
  std::vector<Finding> problems;
  std::vector<Finding> warnings;
};
BOOST_DESCRIBE_STRUCT(ErrorMessage, (),
                      (type, id, code, message, retry_after, line, reason, problems, warnings))

}  // namespace

int http_status(ErrorCode code) {
  switch (code) {
    case ErrorCode::bad_request: return 400;
    case ErrorCode::unauthorized: return 401;
    case ErrorCode::forbidden: return 403;
    case ErrorCode::not_found: return 404;
    case ErrorCode::method_not_allowed: return 405;
    case ErrorCode::stale_step:
    case ErrorCode::id_reused:
    case ErrorCode::invite_used:
    case ErrorCode::not_started:
    case ErrorCode::game_over:
    case ErrorCode::game_suspended:
    case ErrorCode::not_finished: return 409;
    case ErrorCode::too_large: return 413;
    case ErrorCode::illegal_order:
    case ErrorCode::invalid_campaign: return 422;
    case ErrorCode::rate_limited: return 429;
    case ErrorCode::unavailable: break;
  }
  return 503;
}

std::string error_json(const Error& error, const std::optional<std::string>& id) {
  return to_json(ErrorMessage{
      .id = id,
      .code = error.code,
      .message = error.message,
      .retry_after = error.will_pass() ? std::optional(error.wait.count()) : std::nullopt,
      .line = error.line,
      .reason = error.reason,
      .problems = error.findings.problems,
      .warnings = error.findings.warnings});
}

}  // namespace sealed
