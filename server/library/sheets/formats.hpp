#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "library/sheets/sheet.hpp"
#include "library/sheets/zipped_xml.hpp"

// The two kinds of workbook. Of Debian 12's libraries only liborcus reads either, but it moves the
// cells beside an .ods's merged ones into the wrong columns, and finds no sheets in the .xlsx that
// openpyxl writes.

namespace sealed {

using TakeSheet = std::function<void(Sheet)>;

void read_xlsx(ZippedXml& zip, const TakeSheet& take);
void read_ods(ZippedXml& zip, const TakeSheet& take);

/// A stored number, with at least so many digits, and so that none is taken for thousands.
std::string number_as_text(std::string_view stored, std::size_t digits = 1);

}  // namespace sealed
