#pragma once

#include <optional>
#include <string_view>

#include "net/http.hpp"

namespace sealed::net {

/// A request with the path and query of "/path?a=b", if that is what `target` is. Browsers send
/// several characters in a query that RFC 3986 forbids, such as "|" and "[", and they are taken.
std::optional<Request> request_for(std::string_view target);

}  // namespace sealed::net
