#include "post/english/resignation.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "post/english/phrases.hpp"

namespace sealed::post {
namespace {

using TypedLines = std::span<const TypedLine>;

bool is_the_word(const TypedLine& line) {
  return line.setting == Setting::body && is_one_of(fold(line.text), {"resign", "resign."});
}

/// Such as "-----Original Message-----", or the underscores with which Outlook begins a quotation.
bool is_rule(const std::string& text) {
  return (text.starts_with("--") && text.ends_with("--")) ||
         text.find_first_not_of("-_") == std::string::npos;
}

/// How many of the first lines are "On ... wrote:", in any language and however it was wrapped.
std::size_t attribution_length(TypedLines lines) {
  constexpr std::size_t most_lines = 3;
  std::string joined;
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
    const std::string& text = lines[i].text;
    // Only the first of them has the date, so talk of a date above them is not taken in.
    if (text.empty() || (i > 0 && (!is_dated(lines.front().text) || is_dated(text)))) break;
    joined += " " + text;
    const bool names_us =
        joined.find("Sealed Orders") != std::string::npos || joined.find('@') != std::string::npos;
    if (names_us && (text.ends_with(':') || text.ends_with("："))) return i + 1;
  }
  return 0;
}

/// A name, a title or a way to reach somebody, as opposed to a sentence.
bool looks_like_a_signature(const std::string& text) {
  constexpr std::size_t most_words = 10;
  const auto fits = [](std::string_view word) {
    return std::islower(static_cast<unsigned char>(word.front())) == 0 ||
           is_one_of(word, {"of", "and", "de", "du", "van", "von"}) ||
           word.find('@') != std::string_view::npos || word.starts_with("http") ||
           word.starts_with("www.");
  };
  const std::vector<std::string_view> words = split(text, " ");
  return words.size() <= most_words && text.find_first_of("?!") == std::string::npos &&
         (!text.ends_with('.') || words.back().size() == 2) && std::ranges::all_of(words, fits);
}

/// Follows a reply from its greeting, through the one word, to its signature.
class Courtesies {
 public:
  explicit Courtesies(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      for (Word& word : split_words(name)) own_names_.push_back(std::move(word.text));
    }
  }

  bool allow(const TypedLine& line) {
    if (line.text.empty() || is_rule(line.text)) return true;
    const std::vector<Word> words = split_words(line.text);
    if (is_the_word(line)) return std::exchange(part_, Part::close) == Part::opening;
    if (line.setting != Setting::body) return line.setting == Setting::signature && !is_ps(words);
    if (part_ == Part::opening) return is_plain_greeting(words);
    if (is_plain_close(line.text, words) || is_program_signature(words)) {
      part_ = Part::signature;
      return true;
    }
    return part_ == Part::signature && !is_ps(words) && looks_like_a_signature(line.text);
  }

  bool resigned() const { return part_ != Part::opening; }

 private:
  enum class Part : std::uint8_t { opening, close, signature };

  static bool is_ps(Words words) {
    return !words.empty() && (words.front().text == "ps" ||
                              (words.size() > 1 && spelling_of(words.first(2)) == "ps"));
  }

  /// The writer's own name or initials, or a way of addressing us.
  bool are_names(Words words) const {
    return std::ranges::all_of(words, [&](const Word& word) {
      const auto is_it = [&](const std::string& name) {
        return name == word.text || name.substr(0, 1) == word.text;
      };
      return is_one_of(word.text, {",", "umpire", "all", "there", "sir", "sealed", "orders"}) ||
             std::ranges::any_of(own_names_, is_it);
    });
  }

  bool is_plain_greeting(Words words) const {
    const auto rest = after_greeting(words);
    return rest ? are_names(*rest) : is_one_of(spelling_of(words), {"umpire", "umpire,"});
  }

  /// Such as "Cheers", "John" or "Cheers, Jack".
  bool is_plain_close(const std::string& text, Words words) const {
    const auto rest = after_sign_off(words);
    if (!words.empty() && are_names(rest.value_or(words))) return true;
    const auto comma = text.find(", ");
    return rest && rest->front().kind == Word::Kind::comma && comma != std::string::npos &&
           looks_like_a_signature(text.substr(comma + 2));
  }

  std::vector<std::string> own_names_;
  Part part_ = Part::opening;
};

}  // namespace

bool says_only_resign(const std::vector<TypedLine>& lines, const std::vector<std::string>& names) {
  Courtesies courtesies(names);
  for (TypedLines rest = lines; !rest.empty();) {
    const std::size_t attribution = attribution_length(rest);
    if (attribution == 0 && !courtesies.allow(rest.front())) return false;
    rest = rest.subspan(std::max<std::size_t>(attribution, 1));
  }
  return courtesies.resigned();
}

bool speaks_of_resigning(const std::vector<TypedLine>& lines) {
  return std::ranges::any_of(lines, [](const TypedLine& line) {
    const std::vector<Word> words = split_words(line.text);
    const auto command = seat_command(line.text, words);
    if (command) return command->wish == Wish::resign;
    return line.setting != Setting::signature && std::ranges::any_of(words, [](const Word& word) {
             return word.text.starts_with("resign");
           });
  });
}

}  // namespace sealed::post
