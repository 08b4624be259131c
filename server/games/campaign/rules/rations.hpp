#pragma once

#include <cstdint>

#include "games/campaign/rules/arbiter.hpp"
#include "games/campaign/rules/supply.hpp"

namespace sealed::campaign {

// Rule 8, with rations, hunger and forage: what becomes of troops at the end of a turn.

enum class Fare : std::uint8_t { supplies, forage, rations, nothing };

/// What troops will live on. A garrison cannot forage.
Fare fare_of(const Setting& setting, const Ground& ground, const CounterInfo& info,
             const CounterState& state, bool is_supplied);

/// They live on that for a turn. It may leave them with no strength.
void live_on(Fare fare, const HouseRules& rules, const CounterInfo& info, CounterState& state);

/// The most that a turn with nothing to eat can take from troops of this strength.
int most_wasted(const HouseRules& rules, int strength);

void feed_the_troops(const Arbiter& arbiter, const BySide<Supply>& supply);

}  // namespace sealed::campaign
