#pragma once

#include <optional>
#include <string>

#include "engine/orders/command.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

/// The prompt names what can be named. Whether those counters can get to that place is left to
/// `check_order`, since a list of every march would run to megabytes.
Prompt prompt_of(const View& seen);

std::optional<std::string> explain(const View& seen, const Command& command);

/// Why a stack cannot give way.
std::string why_pinned(const View& seen, const Contact& contact);

}  // namespace sealed::campaign
