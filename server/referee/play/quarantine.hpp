#pragma once

#include <exception>
#include <string>

#include "referee/game/draft.hpp"

// A game whose rules have failed is set aside, and none of them runs for it again until the host
// says so or the build changes. That is stored, so that a restart does not meet the same fault.

namespace sealed {

/// Fit for the host's log. What an ordinary exception says is not, since it may quote an order.
std::string cause_of_fault(const std::exception& fault);

Answer set_aside(Draft& draft, const std::string& cause);

/// Opens the game again, and gives whoever is asked a whole new period.
Answer take_up_again(Draft& draft);

}  // namespace sealed
