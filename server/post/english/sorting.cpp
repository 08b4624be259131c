#include "post/english/sorting.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "base/text.hpp"
#include "engine/match/form.hpp"
#include "engine/orders/lexicon.hpp"
#include "post/basics/keys.hpp"

namespace sealed::post {
namespace {

/// A rule, a header, or a line of "On ... wrote:", in any language and however it was wrapped.
bool introduces_the_quotation(std::span<const TypedLine> lines) {
  const std::string& text = lines.front().text;
  const auto names_us = [](const std::string& line) {
    return line.find("Sealed Orders") != std::string::npos ||
           (line.find('@') != std::string::npos && line.find('>') != std::string::npos);
  };
  const bool has_a_year =
      text.find(" 20") != std::string::npos && text.find_first_of(":,") != std::string::npos;
  const std::string label = spelling_of(text.substr(0, text.find(':')));
  return names_us(text) || text.ends_with("wrote:") ||
         (text.starts_with("--") && text.ends_with("--")) || !keys_in(text).empty() ||
         text.find_first_not_of("-_") == std::string::npos ||
         is_one_of(label, {"sent", "subject", "date", "cc"}) ||
         (has_a_year && lines.size() > 1 && names_us(lines[1].text) &&
          lines[1].text.find(" 20") == std::string::npos);
}

/// A name, a title or a way to reach somebody, as opposed to a sentence.
bool looks_like_a_signature(const std::string& text) {
  constexpr std::size_t most_words = 10;
  const auto fits = [](std::string_view word) {
    return word.empty() || std::islower(static_cast<unsigned char>(word.front())) == 0 ||
           is_one_of(word, {"of", "and", "de", "du", "van", "von"}) ||
           word.find('@') != std::string_view::npos || word.starts_with("http") ||
           word.starts_with("www.");
  };
  const std::vector<std::string_view> words = split(text, " ");
  return words.size() <= most_words && text.find_first_of("?!") == std::string::npos &&
         (!text.ends_with('.') || words.back().size() == 2) && std::ranges::all_of(words, fits);
}

class Sorter {
 public:
  Sorter(const Glossary& glossary, const Names& names) : glossary_(&glossary), names_(&names) {}

  void take(const TypedLine& line) {
    const std::vector<Word> words = split_words(line.text);
    const std::string before = std::exchange(last_line_, line.text);
    std::string* const open = std::exchange(open_, nullptr);
    if (after_any(words, {"ps", "p s", "pps"})) is_signed_ = false;
    const bool is_signature = (line.setting == Setting::signature && !after_any(words, {"ps"})) ||
                              (is_signed_ && looks_like_a_signature(line.text));
    if (line.text.empty() || (!words.empty() && is_a_courtesy(line.text, words))) return;
    // Such as "Your humble servant,".
    if (said_ > 0 && line.text.ends_with(',') && words.size() <= 5) is_signed_ = true;
    if (!is_signature)
      result.only_resigns = said_++ == 0 && line.setting == Setting::body &&
                            is_one_of(fold(line.text), {"resign", "resign."});
    if (is_signature || line.setting != Setting::body || names_a_firm(line.text, words))
      return result.prose.push_back({line.text, true});
    const auto verb = glossary_->find_verb(words);
    const bool is_wrapped =
        count_characters(before + " " + line.text.substr(0, line.text.find(' '))) > shortest_wrap;
    auto command = wish_in(line.text, names_->opponent);
    // A game's own verb comes first, unless ours takes more words to say.
    if (command &&
        (!command->is_a_guess ||
         (command->wish == Wish::say && is_one_of(words[0].text, {"tell", "message", "sya"}))) &&
        (!verb || verb->length != words.size())) {
      open_ = &result.commands.emplace_back(std::move(*command)).text;
      if (result.commands.back().wish != Wish::say) open_ = nullptr;
      is_chat_ = true;
    } else if (open != nullptr && !verb &&
               (is_chat_ ? is_wrapped : goes_on(before, line.text, is_wrapped))) {
      (open_ = open)->append(" " + line.text);
    } else {
      // A verb at the end of a long message may be the rest of it.
      open_ = &result.prose
                   .emplace_back(ProseLine{line.text, open != nullptr && is_chat_ && is_wrapped})
                   .text;
      is_chat_ = false;
    }
  }

  void take_answers(const std::string& typed, const std::vector<std::string>& answers) {
    result.has_a_blank_form = result.has_a_blank_form || answers.empty();
    for (const std::string& answer : answers) {
      result.prose.push_back({answer});
      result.form_lines[answer] = typed;
    }
    said_ += std::ssize(answers) > 0 ? 1 : 0;
    result.only_resigns = result.only_resigns && answers.empty();
  }

  Sorted result;

 private:
  static bool goes_on(const std::string& before, const std::string& text, bool is_wrapped) {
    constexpr std::size_t longest_wrap = 80;
    const auto is_a_link = [](std::string_view word) {
      return is_one_of(word, {"and", "from", "to", "at"});
    };
    return is_a_link(split(before, " ").back()) || is_a_link(split(text, " ").front()) ||
           (is_wrapped &&
            (count_characters(before) <= longest_wrap ||
             !looks_like_a_signature(text.substr(0, 1))) &&
            before.find_last_of(".!?:") + 1 != before.size() &&
            std::isalnum(static_cast<unsigned char>(text.front())) != 0 &&
            text.find(':') == std::string::npos);
  }

  static bool names_a_firm(const std::string& text, Words words) {
    return looks_like_a_signature(text) && std::ranges::any_of(words, [](const Word& word) {
             return is_one_of(word.text,
                              {"|", "society", "club", "wargames", "wargamers", "ltd", "manager",
                               "secretary", "retd", "ret", "gen", "maj", "col", "lieut"});
           });
  }

  bool is_own_name(const Word& word) const {
    return is_one_of(word.text, {",", "all", "there"}) ||
           std::ranges::any_of(names_->own, [&](const std::string& name) {
             return std::ranges::any_of(split_words(name), [&](const Word& part) {
               return part.text == word.text || part.text.substr(0, 1) == word.text;
             });
           });
  }

  /// A plain greeting before anything is said, or after it a sign-off or the writer's name.
  bool is_a_courtesy(const std::string& text, Words words) {
    if (said_ == 0 &&
        !is_one_of(words[0].text, {"hi", "hello", "hey", "dear", "good", "umpire", "sir"}))
      return false;
    const bool is_a_programs =
        after_any(words, {"sent from", "sent with", "sent via", "get outlook", "envoye de",
                          "von meinem", "enviado desde"})
            .has_value();
    Words rest = words;
    while (!rest.empty() && prose::sense_at(rest).role == prose::Role::courtesy)
      rest = rest.subspan(prose::sense_at(rest).length);
    const bool is_signed =
        said_ > 0 && !rest.empty() && rest.size() < words.size() && rest.size() <= 2 &&
        looks_like_a_signature(text.substr(text.rfind(' ') + 1)) &&
        std::ranges::none_of(
            glossary_->nouns(),
            [&](auto& noun) {
              return glossary_
                  ->find_or_short(noun, rest.last(std::min<std::size_t>(rest.size(), 1)))
                  .has_value();
            });
    if (!is_a_programs && !is_signed &&
        !std::ranges::all_of(rest, [&](const Word& word) { return is_own_name(word); }))
      return false;
    is_signed_ = said_ > 0;
    return true;
  }

  const Glossary* glossary_;
  const Names* names_;
  std::string last_line_;
  /// The last line or message, if the next line may be the rest of it.
  std::string* open_ = nullptr;
  bool is_chat_ = false;
  bool is_signed_ = false;
  int said_ = 0;
};

}  // namespace

Sorted sort_lines(const std::vector<TypedLine>& lines, const Desk& desk, const Names& names) {
  Sorter sorter(desk.glossary(), names);
  const auto form =
      desk.prompt.choices.empty() ? std::nullopt : std::optional(form_for(*desk.seen, desk.prompt));
  for (std::span<const TypedLine> rest = lines; !rest.empty(); rest = rest.subspan(1)) {
    const auto answers = form ? form->read(rest.front().text) : std::nullopt;
    sorter.take(answers || introduces_the_quotation(rest) ? TypedLine{} : rest.front());
    if (answers) sorter.take_answers(rest.front().text, *answers);
  }
  return std::move(sorter.result);
}

}  // namespace sealed::post
