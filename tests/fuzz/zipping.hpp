#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sealed {

/// A zip of these files, by name.
std::string zipped(const std::map<std::string, std::string>& files);

/// A workbook of one sheet, from the XML of that, of its shared strings and of its styles.
std::string xlsx_of(std::string_view sheet, std::string_view strings = "<sst/>",
                    std::string_view styles = "<styleSheet/>");

}  // namespace sealed
