#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "library/sheets/sheet.hpp"

namespace sealed {

/// Or a sentence that says why there are none.
using Sheets = Result<std::vector<Sheet>, std::string>;

/// Whether it is a zip, as an .xlsx and an .ods are.
bool is_a_workbook(std::string_view bytes);

/// Those of its sheets that have anything on them. The server does this only in a child process.
Sheets read_workbook(std::string_view bytes);

}  // namespace sealed
