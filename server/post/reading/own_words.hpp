#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sealed::post {

enum class Setting : std::uint8_t {
  body,
  /// Below "-- ".
  signature,
  /// In the thick of a quotation, and so perhaps a piece of it that lost its mark.
  amid_quote,
};

struct TypedLine {
  /// Empty where there was a blank line or a quotation.
  std::string text;
  Setting setting = Setting::body;
};

/// The lines of a reply that are not our own mail, whether that is quoted with marks or without.
std::vector<TypedLine> own_words(std::string_view text);

/// Joins the lines that a `format=flowed` sender broke (RFC 3676).
std::string unflowed(std::string_view text, bool delete_spaces);

/// No mail program breaks a line that would have been shorter than this.
inline constexpr std::size_t shortest_wrap = 64;

}  // namespace sealed::post
