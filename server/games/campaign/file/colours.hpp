#pragma once

#include <optional>
#include <string>

#include "games/campaign/setting.hpp"

namespace sealed::campaign {

/// "#a02020", "#c22" or a plain name.
std::optional<Colour> colour_called(std::string text);

/// A side that is given none has the one in its name, or else the one that it usually has on a
/// map: the French are blue. Those that are chosen so are never alike.
BySide<Colour> colours_for(const BySide<std::string>& names, BySide<std::optional<Colour>> given);

}  // namespace sealed::campaign
