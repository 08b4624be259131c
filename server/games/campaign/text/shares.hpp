#pragma once

#include <vector>
#include "engine/rules/ruleset.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// A team's army, shared out by its groups. Perspective (engine/rules/ruleset.hpp) says what each
// means.

std::vector<Formation> formations_in(const Army& army);

/// A contact or a siege is a member's to decide only if every counter there is that member's. Its
/// battle sheets leave out the rest of the side's counters.
View within(View seen, const Remit& remit);

bool has_a_say(const View& seen);

}  // namespace sealed::campaign
