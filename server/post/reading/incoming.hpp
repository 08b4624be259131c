#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "post/reading/own_words.hpp"
#include "protocol/error.hpp"

namespace sealed::post {

/// All that we use of a mail that has come in.
struct Incoming {
  /// A bounce, an out-of-office notice or the like, or no mail at all. It is never answered.
  bool automatic = false;
  bool too_large = false;
  /// Anybody can write these.
  std::string from{};
  std::string from_name{};
  /// The same for every delivery of one mail.
  std::string fingerprint{};
  /// The likeliest to be that of the mail which it answers first.
  std::vector<std::string> keys{};
  std::vector<TypedLine> lines{};
};

/// Reads any bytes at all. It may be slow, and any thread may call it.
Incoming read_mail(std::string_view raw);

inline Error unreadable_mail() { return {ErrorCode::unavailable, "The mail could not be read."}; }

inline Error too_busy_to_read() {
  return {ErrorCode::unavailable, "The server is too busy to read this. Send it again shortly."};
}

}  // namespace sealed::post
