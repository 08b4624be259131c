#pragma once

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

/// Encrypted for the device, and signed by RFC 8292. Any thread may call it.
Post push_for(const storage::DeviceRow& device, const Notice& notice, const Settings& settings,
              Time now);

}  // namespace sealed::post
