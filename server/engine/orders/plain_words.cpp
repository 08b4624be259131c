#include "engine/orders/plain_words.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace sealed {
namespace {

bool is_digit_byte(char byte) { return byte >= '0' && byte <= '9'; }

std::string without_bracketed_figures(std::string text) {
  constexpr std::size_t longest = 8;
  for (auto open = text.find('('); open != std::string::npos; open = text.find('(', open + 1)) {
    const std::string_view inside = std::string_view(text).substr(open + 1, longest);
    const auto length = inside.find(')');
    if (length != std::string_view::npos &&
        std::ranges::any_of(inside.substr(0, length), is_digit_byte) &&
        inside.substr(0, length).find(' ') == std::string_view::npos)
      text.replace(open, length + 2, " ");
  }
  return text;
}

/// "1.", "2)", "a)" or "#3:", and then a space.
std::string_view without_list_mark(std::string_view text) {
  const auto gap = text.find(' ');
  std::string_view mark = text.substr(0, gap);
  if (gap == std::string_view::npos || mark.find_last_of(".):") + 1 != mark.size() || mark.empty())
    return text;
  mark.remove_suffix(1);
  if (mark.starts_with('#') || mark.starts_with('(')) mark.remove_prefix(1);
  return mark.size() == 1 || std::ranges::all_of(mark, is_digit_byte) ? text.substr(gap + 1) : text;
}

/// "Guns 1 and 3" as "Gun 1 and Gun 3".
std::vector<Word> with_each_number_named(const std::vector<Word>& words) {
  std::vector<Word> named;
  // A larger one is more likely the first half of a point.
  constexpr int highest = 24;
  std::optional<Word> stem;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto is = [&](std::size_t index, Word::Kind kind) {
      return index < words.size() && words[index].kind == kind;
    };
    const auto is_a_joint = [&](std::size_t index) {
      return index < words.size() && is_one_of(words[index].text, {",", "and"});
    };
    Word word = words[at];
    if (stem && is(at, Word::Kind::number) && is_a_joint(at - 1)) named.push_back(*stem);
    if (is(at, Word::Kind::letters) && !is_a_joint(at)) {
      const bool heads_a_list = word.text.size() > 2 && is(at + 1, Word::Kind::number) &&
                                is_a_joint(at + 2) && is(at + 3, Word::Kind::number) &&
                                to_integer(words[at + 1].text).value_or(highest + 1) <= highest &&
                                !is_one_of(word.text, {"from", "into", "towards"});
      if (heads_a_list && word.text.ends_with('s')) word.text.pop_back();
      stem = heads_a_list ? std::optional(word) : std::nullopt;
    }
    named.push_back(std::move(word));
  }
  return named;
}

}  // namespace

std::vector<Word> words_of_list_item(std::string_view line) {
  const std::string text = single_line(line);
  std::vector<Word> words = split_words(without_list_mark(text));
  const auto is_mark = [](const Word& word) {
    return word.kind == Word::Kind::other || is_one_of(word.text, {"→", "·", "◦", "▪", "‣", "●"});
  };
  words.erase(words.begin(), std::ranges::find_if_not(words, is_mark));
  return words;
}

std::vector<Word> plain_words_of(std::string_view line) {
  std::string text = single_line(line);
  for (const std::string_view arrow : {"-->", "==>", "->", "=>", "→", "⇒", "➔", "➜", "⟶", ">"})
    text = replaced(std::move(text), arrow, " > ");
  std::vector<Word> words = words_of_list_item(without_bracketed_figures(std::move(text)));
  for (Word& word : words) {
    if (word.text == ">") word = {Word::Kind::letters, "to"};
  }
  return with_each_number_named(words);
}

Words without_courtesies(Words words) {
  const auto after_opening = [](Words rest) {
    return after_any(rest, {"please",
                            "pls",
                            "kindly",
                            "i",
                            "we",
                            "ll",
                            "d",
                            "will",
                            "shall",
                            "would",
                            "m going to",
                            "am going to",
                            "are going to",
                            "like to",
                            "want to",
                            "wish to",
                            "choose to",
                            "let s",
                            "lets",
                            "let us",
                            "can you",
                            "could you",
                            "would you",
                            "will you",
                            "then",
                            "and",
                            "also",
                            "now",
                            "next",
                            "first",
                            "firstly",
                            "secondly",
                            "finally",
                            "lastly",
                            "ok",
                            "okay",
                            "so",
                            "just",
                            "order",
                            "orders",
                            "my order",
                            "my orders",
                            "my order is",
                            "my order is to",
                            "my orders are",
                            "my orders are to",
                            "my move is",
                            "this turn",
                            "for this turn"});
  };
  const auto is_ending = [](Words end) {
    const auto rest = after_any(end, {"please", "pls", "thanks", "thank you", "this turn",
                                      "as well", "too", "now", "for now", "again", "of course"});
    return (rest && rest->empty()) || (end.size() == 1 && end.front().kind == Word::Kind::comma);
  };
  while (const auto rest = after_opening(words)) words = *rest;
  while (!words.empty() && words.front().kind == Word::Kind::comma) words = words.subspan(1);
  for (std::size_t length = 2; length > 0;) {
    if (words.size() > length && is_ending(words.last(length))) {
      words = words.first(words.size() - length);
      length = 2;
    } else {
      --length;
    }
  }
  return words;
}

}  // namespace sealed
