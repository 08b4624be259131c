#pragma once

#include <map>
#include <string>
#include "base/scheduler.hpp"
#include "post/basics/settings.hpp"
#include "post/carrying/carrier.hpp"
#include "post/notices/notice.hpp"
#include "protocol/home.hpp"
#include "storage/rows.hpp"

namespace sealed::post {

/// What a browser subscribes with, so that only this server can push to it.
std::string push_key_of(const Settings& settings);

/// Only the host's list of push services keeps a player from aiming the server at something else.
MaybeError check_subscription(const PushRequest& request, const Settings& settings);

/// Encrypted for the device, and yet to be signed. Any thread may call it.
Post push_for(const storage::DeviceRow& device, const Notice& notice);

/// Signs pushes, by RFC 8292. It keeps each service's token for some hours, since Apple asks for no
/// more than one an hour.
class PushSigner {
 public:
  explicit PushSigner(const Settings& settings) : settings_(&settings) {}

  const std::string& header_for(const std::string& endpoint, Time now);

 private:
  struct Signed {
    std::string header;
    Time at;
  };

  const Settings* settings_;
  std::map<std::string, Signed> by_origin_;
};

}  // namespace sealed::post
