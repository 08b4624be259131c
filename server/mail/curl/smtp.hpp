#pragma once

#include <stop_token>
#include <string>

#include "mail/carrier.hpp"
#include "mail/settings.hpp"

namespace sealed::mail {

struct Posting {
  Delivery delivery = Delivery::done;
  /// Why it did not go, in the server's own words if it gave any. It is fit for the log.
  std::string trouble{};
};

/// Hands one letter to the mail server, and waits for its answer.
Posting post_by_smtp(const Settings& settings, const std::string& to, const std::string& text,
                     const std::stop_token& stop);

}  // namespace sealed::mail
