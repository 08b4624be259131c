#include "engine/orders/words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace sealed {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; }
bool is_idle(char c) { return std::string_view(" \t-_'`\".:!%()[]*").find(c) != std::string::npos; }
bool digit_at(std::string_view text, std::size_t i) { return i < text.size() && is_digit(text[i]); }

/// Folding leaves these marks alone, but they mean no more than their plain cousins.
std::string without_typography(std::string text) {
  if (is_ascii(text)) return text;
  for (const std::string_view mark : {"“", "”", "„", "«", "»", "•"}) {
    text = replaced(std::move(text), mark, " ");
  }
  return text;
}

std::size_t end_of_number(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (digit_at(text, end) ||
         (end < text.size() && text[end] == '.' && digit_at(text, end + 1))) {
    ++end;
  }
  return end;
}

/// A hyphen is a minus sign only at the front of a number: "-5", but not "decoy-1".
bool starts_number(std::string_view text, std::size_t at) {
  if (is_digit(text[at])) return true;
  const bool opens_word = at == 0 || text[at - 1] == ' ' || text[at - 1] == ',';
  return (text[at] == '-' || text[at] == '.') && opens_word && digit_at(text, at + 1);
}

std::optional<Words> after_phrase(Words words, std::string_view phrase) {
  for (const std::string_view expected : split(phrase, " ")) {
    while (!words.empty() && words.front().kind == Word::Kind::comma) words = words.subspan(1);
    if (words.empty() || words.front().text != expected) return std::nullopt;
    words = words.subspan(1);
  }
  return words;
}

}  // namespace

std::vector<Word> split_words(std::string_view line) {
  const std::string text = without_typography(fold(line));
  std::vector<Word> words;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    end = at + 1;
    if (starts_number(text, at)) {
      end = end_of_number(text, at);
      words.push_back({Word::Kind::number, text.substr(at, end - at)});
    } else if (is_letter(text[at])) {
      while (end < text.size() && is_letter(text[end])) ++end;
      words.push_back({Word::Kind::letters, text.substr(at, end - at)});
    } else if (text[at] == ',' || text[at] == '&' || text[at] == '+') {
      words.push_back({Word::Kind::comma, ","});
    } else if (!is_idle(text[at])) {
      words.push_back({Word::Kind::other, text.substr(at, 1)});
    }
  }
  return words;
}

std::string spelling_of(Words words) {
  std::string spelling;
  for (const Word& word : words) {
    // Two numbers stay apart, or "unit 1 2" would be read as "unit 12".
    if (word.kind == Word::Kind::number && !spelling.empty() && is_digit(spelling.back())) {
      spelling += ' ';
    }
    spelling += word.text;
  }
  return spelling;
}

std::string spelling_of(std::string_view name) { return spelling_of(split_words(name)); }

std::optional<int> number_of(const Word& word) {
  constexpr std::array<std::string_view, 21> spelt{
      "zero",     "one",     "two",     "three",     "four",     "five",     "six",
      "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
      "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
  const auto* found = std::ranges::find(spelt, word.text);
  return found == spelt.end() ? to_integer(word.text) : static_cast<int>(found - spelt.begin());
}

std::optional<Words> after_any(Words words, std::initializer_list<std::string_view> phrases) {
  std::optional<Words> shortest;
  for (const std::string_view phrase : phrases) {
    const auto rest = after_phrase(words, phrase);
    if (rest && (!shortest || rest->size() < shortest->size())) shortest = rest;
  }
  return shortest;
}

std::string phrase_of(Words words) {
  std::string phrase;
  for (const Word& word : words) {
    if (!phrase.empty() && word.kind != Word::Kind::comma) phrase += ' ';
    phrase += word.text;
  }
  return phrase;
}

}  // namespace sealed
