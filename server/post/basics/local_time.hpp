#pragma once

#include <optional>
#include <string>

namespace sealed::post {

/// Whether this machine knows a zone of that name, such as "Europe/London".
bool is_time_zone(const std::string& name);

/// A browser may know a zone that this machine does not, and that is no reason to refuse.
inline std::optional<std::string> known_zone(const std::optional<std::string>& name) {
  return name && is_time_zone(*name) ? name : std::nullopt;
}

/// An RFC 3339 time as "Friday 25 December, 14:05 GMT", in UTC if there is no zone.
std::string in_local_words(const std::string& timestamp, const std::optional<std::string>& zone);

}  // namespace sealed::post
