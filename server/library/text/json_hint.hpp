#pragma once

#include <string>
#include <string_view>

namespace sealed {

/// What is wrong with a file that is not JSON, for somebody who wrote it by hand. `complaint` is
/// the parser's own.
std::string explain_bad_json(std::string_view text, const std::string& complaint);

}  // namespace sealed
