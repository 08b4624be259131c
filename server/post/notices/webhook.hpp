#pragma once

#include <string>
#include <vector>

#include "post/carrying/carrier.hpp"
#include "post/notices/notice.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

/// Why the server will not call this URL, if it will not. An allowed host is "name" or "name:port".
MaybeError check_webhook(const std::string& url, const std::vector<std::string>& allowed);

/// Discord's is given a version of its API, or its Retry-After would be in milliseconds, and is
/// asked to say if it did not save the message. Any other is called as it is.
std::string url_to_call(const std::string& webhook);

/// No name in it can mention anybody or become a link.
Notice notice_for_a_channel(HomeGame game, const std::string& name, Occasion occasion,
                            const std::optional<std::string>& time_zone,
                            const std::string& base_url);

/// For Discord or Slack. A forum takes only one that `begins_a_thread`, and nothing else takes
/// that.
Post webhook_message(const Notice& notice, bool begins_a_thread);

}  // namespace sealed::post
