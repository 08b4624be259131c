#pragma once

#include <vector>

#include "games/campaign/rules/arbiter.hpp"
#include "games/campaign/rules/supply.hpp"

namespace sealed::campaign {

// Forts. A stack that shelters is inside, and makes no contact, for as long as any enemy is there.

/// The side's stack at a contact can, if it owns the fort and has no garrison there already.
bool can_shelter(const Setting& setting, const Owners& owners, const Force& force, Side side,
                 Place place);
void shelter(const Arbiter& arbiter, Side side, Place place);

/// Whether either side has ordered a storm or a sally.
bool has_assaults(const Campaign& campaign);

/// Once the contacts are settled, makes another of each storm and sally that has an enemy to fight.
/// A garrison that sallies joins any battle at its gates, and there is then no storm.
void launch_assaults(const Arbiter& arbiter);

/// The garrison is captured. `how` completes "The fort at Holt".
void surrender(const Arbiter& arbiter, Side side, Place place, std::string_view how);

/// At the end of a turn, a fort uses provisions or falls, or its garrison comes out.
void press_sieges(const Arbiter& arbiter);

/// Provisions come back to a fort that is in supply, and has no enemy troops outside.
void provision_forts(const Arbiter& arbiter, const BySide<Supply>& supply);

}  // namespace sealed::campaign
