#pragma once

#include <functional>
#include <string>

#include "post/basics/services.hpp"
#include "post/notices/verdict.hpp"

namespace sealed::post {

// These store the last word on a notice, so that no page says that all is well when it is not. What
// is gone is taken away, and a notice that was taken ends any earlier trouble.

/// For every player and seat that has the webhook, since any copy would be called again.
void note_webhook(const Services& services, const std::string& url, const Verdict& verdict,
                  const std::function<void()>& done);

void note_push(const Services& services, const std::string& device, const std::string& endpoint,
               const Verdict& verdict, const std::function<void()>& done);

}  // namespace sealed::post
