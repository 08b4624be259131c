#pragma once

#include <string_view>

#include "library/sheets/workbook.hpp"

namespace sealed::armies {

/// The tables in a workbook, a CSV or pasted cells, of which there is at least one. A sheet may
/// have several, side by side or one below another. The likeliest to be an army is first.
Sheets open_tables(std::string_view bytes);

/// Whether it looks like an army.
bool has_headings(const Sheet& sheet);

}  // namespace sealed::armies
