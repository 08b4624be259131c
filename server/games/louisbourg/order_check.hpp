#pragma once

#include <optional>
#include <string>

#include "engine/orders/command.hpp"
#include "games/louisbourg/view.hpp"

// Between the engine's commands and the game's typed orders, in both directions.

namespace sealed::louisbourg {

/// The rule that keeps a command out of the prompt.
std::optional<std::string> explain(const View& view, const Command& command);

/// Takes commands that fit the prompt, and applies the rules that span fields and lines.
Checked<Order> check_order(const View& view, const Commands& commands);

/// The order in plain words.
std::string describe(const View& view, const Order& order);

/// The commands that give this order.
Commands commands_for(const View& view, const Order& order);

}  // namespace sealed::louisbourg
