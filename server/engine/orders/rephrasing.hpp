#pragma once

#include <string_view>

#include "engine/orders/command_reader.hpp"

namespace sealed {

/// Reads a line as people write it, once it has failed to read as it stands. It may have polite
/// words round it, its verb in the middle or left out, or a second command after "and".
/// `is_whole_order` says that there is no other line.
Checked<Commands> read_rephrased(std::string_view line, bool is_whole_order, const Prompt& prompt,
                                 const Glossary& glossary, const Counsel& counsel);

}  // namespace sealed
