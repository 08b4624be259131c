#pragma once

#include <memory>

#include "engine/game.hpp"

namespace sealed::lexington {

std::unique_ptr<const Game> make_game();

}  // namespace sealed::lexington
