#pragma once

#include <span>
#include <string>
#include <string_view>
#include "base/json_writer.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

inline std::string fingerprint_of(std::string_view kind, std::string_view text) {
  constexpr std::size_t bytes = 12;
  const Key digest = derive_key({kind, text});
  return to_base64(std::span(digest).first(bytes));
}

/// The refusal, or else a bare ack.
inline Acked answer_to(const std::optional<std::string>& id, MaybeError error) {
  return error ? Acked(std::move(*error)) : Ack{.id = id};
}

/// Runs a command, unless its id shows that it has been run before.
template <class Request, class Run>
Acked once(Draft& draft, SeatId seat, std::string_view kind, const Request& request, Run run) {
  const std::optional<std::string> id = request.id;
  if (!id) return run();
  std::string fingerprint = fingerprint_of(kind, to_json(request));
  if (auto receipt = draft.receipt(seat, *id)) {
    if (receipt->fingerprint == fingerprint) return from_json<Ack>(receipt->answer);
    return Error{ErrorCode::id_reused,
                 "That id was already used for a different message. Give each message its own id."};
  }
  Acked answer = run();
  if (answer) draft.keep_receipt(seat, *id, std::move(fingerprint), to_json(*answer));
  return answer;
}

}  // namespace sealed
