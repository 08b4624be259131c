#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sealed {

/// A piece of a line of order text, with case, accents and idle punctuation gone.
struct Word {
  enum class Kind : std::uint8_t { letters, number, comma, other };
  Kind kind = Kind::letters;
  std::string text;
};

using Words = std::span<const Word>;

/// Hyphens and apostrophes part words, and so does a change from letters to digits: "d'Ailleboust",
/// "Marines1" and "C4" are two words each. A number keeps its sign and its decimal point.
std::vector<Word> split_words(std::string_view line);

/// The words run together, so that "north-east", "North East" and "northeast" are one spelling.
std::string spelling_of(Words words);
std::string spelling_of(std::string_view name);

/// "12" or "twelve".
std::optional<int> number_of(const Word& word);

/// What follows the longest of the phrases with which the words begin, passing over any commas.
std::optional<Words> after_any(Words words, std::initializer_list<std::string_view> phrases);

/// The words with spaces between, for quoting in a refusal.
std::string phrase_of(Words words);

}  // namespace sealed
