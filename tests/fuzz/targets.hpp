#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sealed {

/// Gives any bytes to one of our parsers. It throws or crashes only if it has found a fault, and
/// says whether they were accepted.
using FuzzTarget = bool (*)(std::string_view bytes);

const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace sealed
