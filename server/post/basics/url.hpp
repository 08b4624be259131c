#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sealed::post {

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
  /// Decoded.
  std::string query{};

  static std::optional<Url> read(const std::string& text);
  /// One that a player has given for the server to call: https, or http on loopback, with no login.
  static std::optional<Url> to_call(const std::string& text, std::size_t longest);

  bool is_loopback() const;
  /// The host, with any unusual port.
  std::string authority() const { return port.empty() ? host : host + ":" + port; }
  /// "*.example.org" stands for any host below that.
  bool is_among(const std::vector<std::string>& allowed) const;
};

}  // namespace sealed::post
