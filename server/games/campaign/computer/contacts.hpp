#pragma once

#include "games/campaign/computer/appraisal.hpp"
#include "games/campaign/orders.hpp"

namespace sealed::campaign {

/// Stands where the odds are good enough for what the place is worth, and now and then bluffs.
Order answer_contacts_shrewdly(const View& seen, Random& random, const Doctrine& doctrine);

}  // namespace sealed::campaign
