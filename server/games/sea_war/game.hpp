#pragma once

#include <memory>

#include "engine/game.hpp"

namespace sealed::sea_war {

std::unique_ptr<const Game> make_game();

}  // namespace sealed::sea_war
