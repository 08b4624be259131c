#pragma once

#include <optional>
#include <string_view>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"

namespace sealed {

/// Reads a line that is exactly as the server would write it: a verb on offer, and ids in their
/// own fields' places. That has one meaning whatever things are called, even a town named "By".
/// Anything else is left to the forgiving reader, and so are squares and points.
std::optional<Command> read_canonical_line(std::string_view line, const Prompt& prompt,
                                           const Glossary& glossary);

}  // namespace sealed
