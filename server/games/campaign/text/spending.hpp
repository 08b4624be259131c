#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "games/campaign/orders.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// The orders that spend the treasury: raise and reinforce.

/// Where the viewer could raise a counter now, as far as he knows and whatever it costs.
std::vector<Place> places_to_raise(const View& seen, Counter counter);
/// Whether he can place it and pay for it.
bool can_raise(const View& seen, Counter counter);

void offer_spending(const View& seen, Prompt& prompt);
std::optional<std::string> explain_spending(const View& seen, const Command& command);
std::optional<Refusal> add_spending(const View& seen, const Commands& commands, Order& order);

std::vector<std::string> spending_in_words(const View& seen, const Order& order);

}  // namespace sealed::campaign
