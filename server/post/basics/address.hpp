#pragma once

#include <string>
#include <string_view>

#include "protocol/error.hpp"

namespace sealed::post {

/// The bare address in what somebody typed or pasted. It is safe in a header and in SMTP.
Result<std::string, Error> read_address(std::string_view typed);

/// The same for all the spellings that commonly reach one inbox, so that they share its limits.
std::string inbox_of(std::string_view address);

}  // namespace sealed::post
