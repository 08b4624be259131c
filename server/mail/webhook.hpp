#pragma once

#include <string>
#include <vector>

#include "referee/notices.hpp"

namespace sealed::mail {

/// Why the server will not call this URL, if it will not. An allowed host is "name" or "name:port".
MaybeError check_webhook(const std::string& url, const std::vector<std::string>& allowed);

/// JSON that both Discord and Slack take. It says whose turn it is, and can mention nobody.
std::string webhook_message(const std::string& title, const std::string& name, Occasion occasion);

}  // namespace sealed::mail
