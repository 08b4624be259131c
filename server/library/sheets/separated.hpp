#pragma once

#include <string_view>

#include "library/sheets/sheet.hpp"

namespace sealed {

/// Reads a CSV or, with tabs, cells that were copied from a spreadsheet or saved as text.
Sheet read_separated(std::string_view text, char separator);

}  // namespace sealed
