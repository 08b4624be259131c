#include "post/english/instructions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "engine/orders/plain_words.hpp"
#include "post/basics/keys.hpp"
#include "post/english/talk.hpp"

namespace sealed::post {
namespace {

/// Judging a line takes a search of the names for each of its words.
constexpr std::size_t most_words_judged = 4000;

bool is_link_word(const Word& word) {
  return is_one_of(word.text, {",", "and", "from", "to", "at"});
}

/// A rule, or a line with an address, a link or a date, such as any part of "On ... wrote:".
bool is_clutter(const std::string& text) {
  return text.starts_with("--") || text.find('@') != std::string::npos ||
         text.find("://") != std::string::npos || is_dated(text) || text.ends_with("wrote:");
}

class Sorter {
 public:
  Sorter(const Glossary& glossary, const std::vector<std::string>& names) : glossary_(&glossary) {
    for (const std::string& name : names) {
      const std::vector<Word> words = split_words(name);
      if (words.empty()) continue;
      signatures_.push_back(spelling_of(words));
      signatures_.push_back(words.front().text);
    }
  }

  /// Returns why the line cannot be taken, if it cannot.
  std::optional<std::string> take(const TypedLine& line) {
    const std::vector<Word> words = split_words(line.text);
    const Open open = std::exchange(open_, Open::nothing);
    const std::string before = std::exchange(last_line_, line.text);
    if (words.empty()) return std::nullopt;
    words_judged_ += words.size();
    if (words_judged_ > most_words_judged)
      return fmt::format("is past the first {} words, which are all that the umpire reads.",
                         most_words_judged);
    if (line.setting != Setting::body) return take_aside(line, words);
    const bool wrapped =
        count_characters(before + " " + line.text.substr(0, line.text.find(' '))) > shortest_wrap;
    if (open == Open::chat && wrapped && is_instruction(line.text, words))
      return "could be an order, or the end of what you say. Leave a blank line between the two.";
    if (take_seat_command(line.text, words)) return std::nullopt;
    if (is_a_postscript(words)) signed_off_ = false;
    if (!carries_on(open, before, line.text, wrapped)) return take_by_itself(line.text, words);
    (open == Open::order  ? result.order
     : open == Open::chat ? result.commands.back().text
                          : result.passed_over.back()) += " " + line.text;
    open_ = open;
    return std::nullopt;
  }

  Instructions result;

 private:
  /// What the last line was, if the next might be the rest of it.
  enum class Open : std::uint8_t { nothing, order, chat, talk };

  static bool is_a_postscript(Words words) {
    return after_any(words, {"ps", "p s", "pps"}).has_value();
  }

  bool closes(Words words) const {
    return is_sign_off(words) || std::ranges::count(signatures_, spelling_of(words)) > 0;
  }

  /// A command of the seat's, or one of the game's that has its verb first.
  bool is_instruction(const std::string& text, Words words) const {
    if (!glossary_->find_verb(words)) return seat_command(text, words).has_value();
    const LineSense sense = sense_of(text, *glossary_);
    return sense.is_shaped_like_an_order || sense.strangers == 0;
  }

  /// Whether a mail program, or its writer, broke one line into these two.
  bool carries_on(Open open, const std::string& before, const std::string& text,
                  bool wrapped) const {
    const std::vector<Word> words = split_words(text);
    if (open == Open::nothing || closes(words) || is_clutter(text) || is_a_postscript(words))
      return false;
    if (open == Open::chat) return wrapped;
    if (is_instruction(text, words)) return false;
    const LineSense joined = sense_of(before + " " + text, *glossary_, signed_off_);
    const LineSense alone = sense_of(text, *glossary_, signed_off_);
    if (open == Open::talk)
      return wrapped && std::isalpha(static_cast<unsigned char>(before.back())) != 0 &&
             joined.gist == Gist::talk && !alone.is_shaped_like_an_order;
    const std::vector<Word> earlier = split_words(before);
    if (joined.strangers > sense_of(before, *glossary_).strangers) return false;
    if (is_link_word(earlier.back())) return true;
    const bool has_arrived = std::ranges::any_of(
        earlier, [](const Word& word) { return is_one_of(word.text, {"to", "at"}); });
    if (alone.is_shaped_like_an_order &&
        (has_arrived || glossary_->find_verb(without_courtesies(plain_words_of(text)))))
      return false;
    return wrapped || is_link_word(words.front());
  }

  bool take_seat_command(const std::string& text, Words words) {
    const auto verb = glossary_->find_verb(words);
    auto command = seat_command(text, words);
    // A game's own verb comes first, unless ours takes more words to say.
    if (!command || (verb && (verb->length == words.size() || command->wish == Wish::say)))
      return false;
    if (command->wish == Wish::say) open_ = Open::chat;
    result.commands.push_back(std::move(*command));
    return true;
  }

  std::optional<std::string> take_aside(const TypedLine& line, Words words) {
    const bool in_signature = line.setting == Setting::signature;
    if (is_instruction(line.text, words) ||
        (in_signature && sense_of(line.text, *glossary_, true).gist != Gist::talk)) {
      return fmt::format("looks like an order, but it is {}. Write your orders at the top.",
                         in_signature ? "in your signature" : "among quoted lines");
    }
    if (in_signature && !is_clutter(line.text) && !closes(words))
      result.passed_over.push_back(line.text);
    return std::nullopt;
  }

  std::optional<std::string> take_by_itself(const std::string& text, Words words) {
    const bool closing = closes(words);
    const bool is_own_name = closing && !is_sign_off(words);
    const bool is_idle = is_clutter(text) || is_program_signature(words);
    const LineSense sense =
        is_own_name
            ? LineSense{}
            : sense_of(text, *glossary_, (signed_off_ || is_idle) && !is_instruction(text, words));
    if (sense.gist == Gist::doubtful ||
        (sense.gist == Gist::order && is_idle && !glossary_->find_verb(words))) {
      return fmt::format(
          "may be meant as an order, or as a change to one, but it cannot be read as one.{} Send "
          "just the orders that you mean, and begin a message to your opponent with “say”.",
          sense.slip.empty() ? "" : fmt::format(" Did you mean “{}”?", sense.slip));
    }
    if (sense.gist == Gist::order) {
      result.order += (result.order.empty() ? "" : "\n") + text;
      open_ = Open::order;
      return std::nullopt;
    }
    if (closing && (!result.order.empty() || !result.commands.empty())) signed_off_ = true;
    constexpr std::size_t longest_courtesy = 3;
    if (is_idle || ((closing || is_greeting(words)) && words.size() <= longest_courtesy))
      return std::nullopt;
    result.passed_over.push_back(text);
    open_ = Open::talk;
    return std::nullopt;
  }

  const Glossary* glossary_;
  std::vector<std::string> signatures_;
  std::string last_line_;
  Open open_ = Open::nothing;
  bool signed_off_ = false;
  std::size_t words_judged_ = 0;
};

}  // namespace

Checked<Instructions> read_instructions(const std::vector<TypedLine>& lines,
                                        const Glossary& glossary,
                                        const std::vector<std::string>& names) {
  // Our own examples are good orders, so what is left of a mail of ours must not be read with them.
  const auto has_key = [](const TypedLine& line) { return !keys_in(line.text).empty(); };
  const auto is_example = [](const TypedLine& line) { return line.text.starts_with("→"); };
  if (std::ranges::any_of(lines, has_key) && std::ranges::any_of(lines, is_example))
    return Refusal{
        "Part of our own mail has come back with no marks, so your orders cannot be told from its "
        "examples. Leave the quotation whole, or delete all of it."};
  Sorter sorter(glossary, names);
  for (const TypedLine& line : lines) {
    if (const auto reason = sorter.take(line))
      return Refusal{fmt::format("The line {} {}", quoted_extract(line.text), *reason)};
  }
  return std::move(sorter.result);
}

}  // namespace sealed::post
