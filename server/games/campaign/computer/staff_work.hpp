#pragma once

#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// Adds to the computer's marches whatever the war of movement allows beside them: haste, storms
/// and sallies, digging, bridges, depots, pickets and recruits.
void do_the_staff_work(const View& seen, const Appraisal& appraisal, Order& order);

}  // namespace sealed::campaign
