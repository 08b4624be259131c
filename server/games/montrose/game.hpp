#pragma once

#include <memory>

#include "engine/game.hpp"

namespace sealed::montrose {

std::unique_ptr<const Game> make_game();

}  // namespace sealed::montrose
