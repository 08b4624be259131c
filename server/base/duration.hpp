#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace sealed {

/// Reads "90m", "36 hours", "1 day" or "2w".
std::optional<std::chrono::seconds> read_duration(std::string_view text);

/// In the largest unit that it is a whole number of, down to minutes: "36h".
std::string write_duration(std::chrono::seconds duration);

/// The same in words: "36 hours".
std::string duration_in_words(std::chrono::seconds duration);

}  // namespace sealed
