#pragma once

#include <string>

#include "games/louisbourg/view.hpp"

namespace sealed::louisbourg {

/// How an order or a battle's result ends the game, or may for all that the viewer knows. Otherwise
/// "".
std::string ending_by(const View& view, const Action& action);

}  // namespace sealed::louisbourg
