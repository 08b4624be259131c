#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sealed::post {

enum class Tls : std::uint8_t { unless_loopback, always, never };

struct Settings {
  /// Where players reach the server, with a slash at the end.
  std::string base_url{};
  std::string smtp_url{};
  /// A bare address. Replies come back to it.
  std::string from{};
  std::string imap_url{};
  /// For whichever of the two URLs has no login of its own.
  std::string user{};
  std::string password{};
  Tls tls = Tls::unless_loopback;
  /// The certificates to trust in place of the system's.
  std::string ca_file{};
  int poll_seconds = 15;
  /// Lets a mail server hand replies in over HTTP.
  std::string secret{};
  std::vector<std::string> webhook_hosts{"discord.com", "discordapp.com", "ptb.discord.com",
                                         "canary.discord.com", "hooks.slack.com"};
  /// The push services of Chrome, of its other channels and Chromium, and of Firefox, Safari and
  /// Edge.
  std::vector<std::string> push_hosts{"fcm.googleapis.com", "jmt17.google.com",
                                      "updates.push.services.mozilla.com", "*.push.apple.com",
                                      "*.notify.windows.com"};
  /// What the server's key for Web Push comes from. It is kept in the database.
  std::string push_secret{};

  bool sends() const { return !smtp_url.empty(); }
  bool reads_replies() const { return !imap_url.empty() || !secret.empty(); }
};

}  // namespace sealed::post
