#include "mail/in/instructions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::mail {
namespace {

bool is_link_word(const Word& word) {
  return is_one_of(word.text, {",", "and", "from", "to", "at"});
}

/// Squares such as C4, and points such as 120,45.
int count_places(Words words) {
  int count = 0;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Word& before = words[i - 1];
    const bool square = before.kind == Word::Kind::letters && before.text.size() == 1;
    const bool point =
        before.kind == Word::Kind::comma && i > 1 && words[i - 2].kind == Word::Kind::number;
    if (words[i].kind == Word::Kind::number && (square || point)) ++count;
  }
  return count;
}

/// A rule, or a line with an address, a link or a date, such as any part of "On ... wrote:".
bool is_clutter(const std::string& text) {
  return text.starts_with("--") || text.find('@') != std::string::npos ||
         text.find("://") != std::string::npos || is_dated(text);
}

class Sorter {
 public:
  Sorter(const Glossary& glossary, const std::vector<std::string>& names)
      : glossary_(&glossary), verbs_(seat_verbs()) {
    for (const Verb& verb : glossary.verbs()) verbs_.push_back(verb.verb);
    for (const std::string& name : names) signatures_.push_back(spelling_of(name));
  }

  /// Returns why the line cannot be taken, if it cannot.
  std::optional<std::string> take(const TypedLine& line) {
    const std::vector<Word> words = split_words(line.text);
    const Open open = std::exchange(open_, Open::nothing);
    const std::string before = std::exchange(last_line_, line.text);
    if (words.empty()) return std::nullopt;
    if (line.setting != Setting::body) return take_aside(line, words);
    const bool wrapped =
        count_characters(before + " " + line.text.substr(0, line.text.find(' '))) > shortest_wrap;
    if (open == Open::chat && wrapped && is_instruction(line.text, words))
      return "could be an order, or the end of what you say. Leave a blank line between the two.";
    if (take_instruction(line.text, words)) return std::nullopt;
    const bool runs_on = open == Open::order &&
                         (is_link_word(words.front()) || is_link_word(split_words(before).back()));
    if (open != Open::nothing && (wrapped || runs_on) && !closes(words) && !is_clutter(line.text)) {
      (open == Open::order ? result.order : result.commands.back().text) += " " + line.text;
      open_ = open;
      return std::nullopt;
    }
    return take_prose(line.text, words);
  }

  Instructions result;

 private:
  /// What the last line was, if the next might be the rest of it.
  enum class Open : std::uint8_t { nothing, order, chat };

  int count_things(Words words) const {
    return glossary_->count_names(words) + count_places(words);
  }

  bool closes(Words words) const {
    return is_sign_off(words) || std::ranges::count(signatures_, spelling_of(words)) > 0;
  }

  /// More than a line that merely begins with a verb, as "Land Registry" does.
  bool is_instruction(const std::string& text, Words words) const {
    const auto verb = glossary_->find_verb(words);
    if (!verb) return seat_command(text, words).has_value();
    const Words rest = words.subspan(verb->length);
    return rest.empty() || count_things(rest) > 0 || rest.back().kind == Word::Kind::number ||
           rest.front().text == "all";
  }

  bool take_instruction(const std::string& text, Words words) {
    const auto verb = glossary_->find_verb(words);
    auto command = seat_command(text, words);
    // A game's own verb comes first, unless ours takes more words to say.
    if (command && (!verb || (verb->length < words.size() && command->wish != Wish::say))) {
      if (command->wish == Wish::say) open_ = Open::chat;
      result.commands.push_back(std::move(*command));
      return true;
    }
    if (!verb || (signed_off_ && !is_instruction(text, words))) return false;
    result.order += (result.order.empty() ? "" : "\n") + text;
    open_ = Open::order;
    return true;
  }

  std::optional<std::string> take_aside(const TypedLine& line, Words words) const {
    if (!is_instruction(line.text, words) &&
        (line.setting == Setting::amid_quote || !is_garbled_order(words)))
      return std::nullopt;
    return fmt::format(
        "looks like an order, but it is {}. Write your orders at the top.",
        line.setting == Setting::signature ? "in your signature" : "among quoted lines");
  }

  std::optional<std::string> slip_in(Words words) const {
    const auto verb = nearest(words.front().text, verbs_);
    return verb || words.size() < 2 ? verb : nearest(phrase_of(words.first(2)), verbs_);
  }

  /// "Your move" and "a draw" are only talk.
  bool has_verb(Words words) const {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i > 0 && is_one_of(words[i - 1].text,
                             {"my", "your", "the", "this", "that", "a", "next", "nice", "good"}))
        continue;
      const auto verb = glossary_->find_verb(words.subspan(i));
      if (std::ranges::count(verbs_, phrase_of(words.subspan(i, verb ? verb->length : 1))) > 0)
        return true;
    }
    return false;
  }

  /// Plain enough to be seen for what it is even among pleasantries.
  bool is_garbled_order(Words words) const {
    const int things = count_things(words);
    // A date can look like a point or a square, so those count only beside a name.
    return (things > 1 && glossary_->count_names(words) > 0) ||
           (things > 0 && (has_verb(words) || slip_in(words)));
  }

  std::optional<std::string> take_prose(const std::string& text, Words words) {
    const bool closing = closes(words);
    const bool pleasantry = closing || is_greeting(words);
    const bool idle = pleasantry || signed_off_ || is_clutter(text);
    const auto slip = slip_in(words);
    const bool doubtful =
        idle ? is_garbled_order(words) || (pleasantry && !signed_off_ && has_verb(words))
             : count_things(words) > 0 || has_verb(words) || slip;
    if (doubtful) {
      return fmt::format(
          "may be meant as an order, but it cannot be read as one.{} Begin each order "
          "with its verb, and a message to your opponent with “say”.",
          slip && *slip != words.front().text ? fmt::format(" Did you mean “{}”?", *slip) : "");
    }
    if (closing && (!result.order.empty() || !result.commands.empty())) signed_off_ = true;
    if (!idle && !text.ends_with(':') && words.size() > 2) result.passed_over.push_back(text);
    return std::nullopt;
  }

  const Glossary* glossary_;
  std::vector<std::string> verbs_;
  std::vector<std::string> signatures_;
  std::string last_line_;
  Open open_ = Open::nothing;
  bool signed_off_ = false;
};

}  // namespace

Checked<Instructions> read_instructions(const std::vector<TypedLine>& lines,
                                        const Glossary& glossary,
                                        const std::vector<std::string>& names) {
  Sorter sorter(glossary, names);
  for (const TypedLine& line : lines) {
    if (const auto reason = sorter.take(line))
      return Refusal{fmt::format("The line {} {}", quoted_extract(line.text), *reason)};
  }
  return std::move(sorter.result);
}

}  // namespace sealed::mail
