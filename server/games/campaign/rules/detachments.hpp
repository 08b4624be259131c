#pragma once

#include <optional>
#include <string>

#include "games/campaign/orders.hpp"

namespace sealed::campaign {

// Detachments. These are made as an order is handed out, so that its marches can use them.

/// With those that have joined others, since each keeps its number.
inline constexpr int most_counters_with_detachments = 400;

/// "Guards 2", or whatever number is the first that is free.
std::string name_after(const std::string& first, const Army& army);

/// The new counter comes last in the army. It has its share of the full strength and of any room in
/// ships, and is otherwise as its parent is, but not on the march.
void detach(const Detachment& detachment, Army& army, Force& force);

/// The whole has the worse of each thing, and marches on only if both were in one column.
void join(const Joining& joining, Army& army, Force& force);

/// Carries out all of an order's detachments, then its joinings, and then its attachments.
void reorganise(const Order& order, Army& army, Force& force);

}  // namespace sealed::campaign
