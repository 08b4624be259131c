#pragma once

#include <string>
#include <vector>

#include "post/basics/settings.hpp"
#include "protocol/limits.hpp"

namespace sealed {

struct ServeFlags {
  std::string listen = "127.0.0.1:8080";
  std::string data = "data";
  std::string base_url;
  std::vector<std::string> proxies;
  std::string passphrase;
  std::string club;
  std::string metrics_token;
  /// In bytes, or 0 for none.
  std::size_t memory_limit = 0;
  std::size_t campaign_storage = limits::campaign_storage;
  bool no_rate_limits = false;
  std::string backup_every = "1d";
  std::string backup_folder;
  int backup_keep = 7;
  post::Settings mail;
};

/// Serves until SIGINT or SIGTERM. Throws UsageError for flags that make no sense.
int serve(const ServeFlags& flags);

}  // namespace sealed
