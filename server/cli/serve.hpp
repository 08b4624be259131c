#pragma once

#include <string>

namespace sealed {

struct ServeFlags {
  std::string listen = "127.0.0.1:8080";
  std::string data = "data";
  std::string base_url;
  bool no_rate_limits = false;
};

/// Serves until SIGINT or SIGTERM. Throws UsageError for flags that make no sense.
int serve(const ServeFlags& flags);

}  // namespace sealed
