#pragma once

#include <memory>

#include "base/scheduler.hpp"
#include "post/basics/settings.hpp"
#include "post/carrying/carrier.hpp"

namespace sealed::post {

/// The real carrier. SMTP, IMAP and webhooks have their own threads, so none can hold up another.
std::unique_ptr<Carrier> make_curl_carrier(const Settings& settings, Scheduler& scheduler);

}  // namespace sealed::post
