#pragma once

#include <map>
#include <optional>
#include <string>

#include "post/notices/push.hpp"
#include "post/notices/verdict.hpp"
#include "post/out/letter_builder.hpp"

namespace sealed::post {

/// Calls webhooks and push services for the outbox, and keeps what they have asked of us.
class Calls {
 public:
  Calls(const Services& services, Carrier& carrier, const Settings& settings)
      : services_(services), carrier_(&carrier), signer_(settings) {}

  /// When it may be called, if it has asked to be left alone.
  std::optional<Running> resting_until(const std::string& url);
  void make(ReadyToCall call, const std::function<void(const Verdict&)>& done);

 private:
  void rest(const std::string& url, const Verdict& verdict);

  Services services_;
  Carrier* carrier_;
  PushSigner signer_;
  /// By the URL, or by the host.
  std::map<std::string, Running> left_alone_until_;
};

}  // namespace sealed::post
