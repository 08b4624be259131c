#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <new>

namespace sealed {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

const utf8proc_uint8_t* units_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Calls `visit(code_point, bytes)` for each character, with U+FFFD for each invalid byte.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    utf8proc_int32_t code_point = units_of(text)[0];
    const auto length =
        code_point < 0x80 ? 1 : utf8proc_iterate(units_of(text), std::ssize(text), &code_point);
    if (length > 0) {
      visit(code_point, text.substr(0, static_cast<std::size_t>(length)));
      text.remove_prefix(static_cast<std::size_t>(length));
    } else {
      visit(0xFFFD, replacement_character);
      text.remove_prefix(1);
    }
  }
}

bool is_space_or_control(utf8proc_int32_t code_point) {
  const auto category = utf8proc_category(code_point);
  return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC;
}

/// Direction overrides, and the zero-width spaces that could make a name invisible. Joiners stay,
/// since emoji and several scripts need them.
bool is_deceptive(utf8proc_int32_t c) {
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0x200B || c == 0xFEFF;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string fold(std::string_view text) {
  if (is_ascii(text)) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    return lower;
  }
  const std::string valid = valid_utf8(text);
  constexpr int flags = UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                        UTF8PROC_STRIPMARK | UTF8PROC_IGNORE | UTF8PROC_LUMP;
  utf8proc_uint8_t* raw = nullptr;
  const auto length =
      utf8proc_map(units_of(valid), std::ssize(valid), &raw, static_cast<utf8proc_option_t>(flags));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(raw, &std::free);
  if (length < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(folded.get()), static_cast<std::size_t>(length)};
}

std::string valid_utf8(std::string_view text) {
  std::size_t size = 0;
  for_each_character(text, [&](utf8proc_int32_t, std::string_view bytes) { size += bytes.size(); });
  // Each byte that is replaced makes it longer.
  if (size == text.size()) return std::string(text);
  std::string valid;
  for_each_character(text, [&](utf8proc_int32_t, std::string_view bytes) { valid += bytes; });
  return valid;
}

std::size_t count_characters(std::string_view utf8) {
  std::size_t count = 0;
  for_each_character(utf8, [&](utf8proc_int32_t, std::string_view) { ++count; });
  return count;
}

std::string single_line(std::string_view text) {
  std::string line;
  bool space_due = false;
  for_each_character(text, [&](utf8proc_int32_t code_point, std::string_view bytes) {
    if (is_deceptive(code_point)) return;
    if (is_space_or_control(code_point)) {
      space_due = !line.empty();
      return;
    }
    if (space_due) line += ' ';
    space_due = false;
    line += bytes;
  });
  return line;
}

std::string quoted_extract(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string extract;
  std::size_t count = 0;
  for_each_character(single_line(text), [&](utf8proc_int32_t, std::string_view bytes) {
    if (++count <= longest) extract += bytes;
  });
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && (byte < '\t' || byte > '\r');
  };
  if (extract.empty() && std::ranges::any_of(text, is_control)) return "an invisible character";
  return fmt::format("“{}{}”", extract, count > longest ? "…" : "");
}

int edit_distance(std::string_view from, std::string_view to) {
  const std::size_t width = to.size() + 1;
  std::vector<int> costs((from.size() + 1) * width);
  const auto cost = [&](std::size_t i, std::size_t j) -> int& { return costs[i * width + j]; };
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost(i, j) = static_cast<int>(i + j);
        continue;
      }
      const int substitution = from[i - 1] == to[j - 1] ? 0 : 1;
      cost(i, j) =
          std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + substitution});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
      }
    }
  }
  return costs.back();
}

std::optional<std::string> nearest(std::string_view word,
                                   const std::vector<std::string>& candidates) {
  constexpr std::size_t longest_word = 64;  // keeps the quadratic search cheap on hostile input
  if (word.size() > longest_word) return std::nullopt;
  const std::string folded = fold(word);
  std::optional<std::string> best;
  int best_distance = 1 + std::max(1, static_cast<int>(folded.size() + 1) / 3);
  for (const std::string& candidate : candidates) {
    const std::string plain = fold(candidate);
    if (std::abs(std::ssize(plain) - std::ssize(folded)) >= best_distance) continue;
    if (const int distance = edit_distance(folded, plain); distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
  const auto match = nearest(word, candidates);
  return match ? fmt::format(" Did you mean “{}”?", *match) : "";
}

std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string words;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) words += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
    words += items[i];
  }
  return words;
}

std::string counted(int count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> list) {
  return std::ranges::find(list, word) != list.end();
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (auto end = text.find_first_of(separators); end != std::string_view::npos;
       end = text.find_first_of(separators)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  parts.push_back(text);
  return parts;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, done)) {
    result.append(text, done, at - done).append(with);
    done = at + old.size();
  }
  if (done == 0) return text;
  result.append(text, done);
  return result;
}

std::string html_escaped(std::string text) {
  text = replaced(replaced(std::move(text), "&", "&amp;"), "\"", "&quot;");
  return replaced(replaced(std::move(text), "<", "&lt;"), ">", "&gt;");
}

std::optional<int> to_integer(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

}  // namespace sealed
