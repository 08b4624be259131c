#pragma once

#include "engine/rules/ruleset.hpp"
#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

/// Any legal order, with no thought at all.
Order random_order(const View& view, Random& random);

/// The computer's order. It deals out the face-down counters in many ways that fit what it has
/// seen, plays each candidate order on to the end of the game by rules of thumb, and draws among
/// the candidates that do best.
Order computer_order(const View& view, Random& random, Effort effort);

}  // namespace sealed::louisbourg
