#pragma once

#include <vector>

#include "games/campaign/orders.hpp"
#include "games/campaign/rules/arbiter.hpp"
#include "games/campaign/rules/supply.hpp"

namespace sealed::campaign {

inline constexpr int fullest_treasury = 1'000'000'000;

// Recruits: income, counters that are raised from the pool, and replacements.

/// The side's capital and depots, old and new, of which it must own the one that it raises at.
std::vector<Place> bases_of(const Setting& setting, const Ground& ground, Side side);

/// All that an order spends.
std::int64_t cost_of(const Setting& setting, const Army& army, const Order& order);

/// Pays for those that are raised, who are then troops to come.
void enlist_recruits(const Army& army, const Order& order, Force& force);

/// Those whose place has been lost, or has enemy troops, go back to the pool and are paid back.
void turn_back_recruits(const Arbiter& arbiter);

/// Replacements reach whoever is in supply and not at sea, and are paid for. Then comes income.
void settle_accounts(const Arbiter& arbiter, const BySide<Supply>& supply);

int income_of(const Setting& setting, const Owners& owners, const Ground& ground, Side side);

}  // namespace sealed::campaign
