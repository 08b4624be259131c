#pragma once

#include <memory>

#include "base/scheduler.hpp"
#include "mail/carrier.hpp"
#include "mail/settings.hpp"

namespace sealed::mail {

/// The real carrier. SMTP, IMAP and webhooks have their own threads, so none can hold up another.
std::unique_ptr<Carrier> make_curl_carrier(const Settings& settings, Scheduler& scheduler);

}  // namespace sealed::mail
