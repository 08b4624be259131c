#pragma once

#include <string>
#include <string_view>

namespace sealed {

/// A file's text in UTF-8. It may have been saved in that, in any form of Unicode with a
/// byte-order mark, or in Windows-1252, as Excel's plain CSV is. It is empty if it is none of
/// those. It is for the sandbox, since two threads may not call it at once.
std::string decoded(std::string_view bytes);

}  // namespace sealed
