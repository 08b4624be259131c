#pragma once

#include "games/lexington/skirmish.hpp"

namespace sealed::lexington {

/// `verb` is a gait, or "place".
Command sending(const Scenario& scenario, std::string_view verb, Men men, Point point);

/// Moves each body of men as one, so that it stays in earshot and brings all its muskets to bear.
/// It tries many places and gaits, and weighs the shots that the body would give there against
/// those that it would take.
Commands orders_for_the_move(const View& view, Random& random, Effort effort);

}  // namespace sealed::lexington
