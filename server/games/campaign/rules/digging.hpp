#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

/// Each place where troops are digging gains a level of works. The order lasts until the works are
/// as high as they can be, or no troops are left there.
void dig(const Arbiter& arbiter);

}  // namespace sealed::campaign
