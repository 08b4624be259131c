#pragma once

#include <string>
#include <vector>

#include "post/carrying/carrier.hpp"
#include "post/notices/notice.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

/// Why the server will not call this URL, if it will not. An allowed host is "name" or "name:port".
MaybeError check_webhook(const std::string& url, const std::vector<std::string>& allowed);

/// For Discord or Slack. No name in it can mention anybody or become a link.
Post webhook_message(HomeGame game, const std::string& name, Occasion occasion,
                     const std::optional<std::string>& time_zone, const std::string& base_url);

}  // namespace sealed::post
