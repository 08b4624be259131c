#pragma once

#include "games/campaign/rules/arbiter.hpp"

namespace sealed::campaign {

// Bridges. A cut route carries no march, retreat or supply.

/// Cuts and repairs those that troops at either end have spent the turn on.
void work_on_bridges(const Arbiter& arbiter);

/// A march that leads over a bridge which its side knows to be down now ends at the near bank.
void stop_short_of_cut_bridges(const Arbiter& arbiter);

}  // namespace sealed::campaign
