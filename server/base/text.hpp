#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sealed {

bool is_ascii(std::string_view text);

/// Lower case, with accents stripped and compatibility forms (such as non-breaking spaces and
/// full-width letters) made plain. Invalid UTF-8 is replaced first.
std::string fold(std::string_view text);

/// The text with every invalid UTF-8 sequence replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

std::size_t count_characters(std::string_view utf8);

/// What a player typed, fit to store and show on one line: no control or direction-changing
/// characters, single spaces, and none at either end.
std::string single_line(std::string_view text);

/// A short, single-line extract in quotation marks, for echoing input in an error.
std::string quoted_extract(std::string_view text);

/// Insertions, deletions, substitutions and swaps of neighbours needed to turn one into the other.
int edit_distance(std::string_view from, std::string_view to);

/// The candidate that `word` is most likely a slip for, if any is close enough.
std::optional<std::string> nearest(std::string_view word,
                                   const std::vector<std::string>& candidates);

/// " Did you mean “x”?", or nothing if no candidate is close.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

/// "a, b and c", or with another conjunction.
std::string list_in_words(const std::vector<std::string>& items,
                          std::string_view conjunction = "and");

/// "1 counter", "3 counters".
std::string counted(int count, std::string_view noun, std::string_view plural = {});

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> list);

std::string capitalised(std::string_view text);

/// The text between the separators. CRLF counts as one.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

inline std::vector<std::string_view> lines_of(std::string_view text) { return split(text, "\r\n"); }

std::string replaced(std::string text, std::string_view old, std::string_view with);

/// Fit to stand in HTML, as text or between double quotes.
std::string html_escaped(std::string text);

/// The whole of `text` as a decimal integer.
std::optional<int> to_integer(std::string_view text);

}  // namespace sealed
