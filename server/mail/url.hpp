#pragma once

#include <optional>
#include <string>

namespace sealed::mail {

/// A URL as libcurl reads it, so that what is checked is what is called.
struct Url {
  std::string scheme;
  std::string host;
  /// Empty if it is the usual one.
  std::string port;
  /// Decoded.
  std::string path;
  bool has_login = false;
  /// Decoded.
  std::string password;

  static std::optional<Url> read(const std::string& text);
  bool is_loopback() const;
};

}  // namespace sealed::mail
