#pragma once

#include <string>
#include <string_view>

namespace sealed {

/// All of a file that was named on the command line as `what`, such as "a record". Throws
/// UsageError if it cannot be read.
std::string file_named(const std::string& path, std::string_view what);

}  // namespace sealed
