// From what is written on a line of a form to order text.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/match/form.hpp"
#include "engine/match/roster.hpp"

namespace sealed {
namespace {

/// Far more than any label and its answer, and few enough to be tried at every word.
constexpr std::size_t longest_form_line = 600;

using Pieces = std::span<const std::string_view>;

std::string rejoined(Pieces pieces) { return fmt::format("{}", fmt::join(pieces, " ")); }

class AnswerReader {
 public:
  AnswerReader(const FormLine& line, const Glossary& glossary)
      : line_(&line), glossary_(&glossary) {}

  std::optional<std::vector<std::string>> read(const std::string& answer) const {
    std::vector<std::string> commands;
    if (is_left_blank(spelling_of(answer))) return commands;
    const std::vector<std::string_view> all = split(answer, " ");
    for (Pieces rest = all; !rest.empty();) {
      const std::size_t length = length_of_command(rest);
      const auto command = command_in(without_joint(rest.first(length)));
      if (!command) return std::nullopt;
      commands.push_back(*command);
      rest = rest.subspan(length);
    }
    return commands;
  }

 private:
  bool is_left_blank(const std::string& spelling) const {
    return is_one_of(spelling, {"", "none", "nothing", "n/a", "noorder", "noorders"}) ||
           (spelling == "no" && is_one_verb());
  }

  bool is_one_verb() const {
    return line_->stems.front().choice->verb == line_->stems.back().choice->verb;
  }

  static bool is_a_joint(std::string_view piece) { return is_one_of(piece, {"and", "then"}); }
  static bool has_a_stop(std::string_view piece) {
    return piece.ends_with(',') || piece.ends_with(';') || piece.ends_with('.');
  }

  /// Another begins at a verb that follows a comma or the like.
  std::size_t length_of_command(Pieces pieces) const {
    const auto [stem, rest] = verb_at(pieces);
    if (id_in(stem == nullptr ? line_->stems.front() : *stem, split_words(rejoined(rest))))
      return pieces.size();
    for (std::size_t at = 1; at < pieces.size(); ++at) {
      const std::string_view before = pieces[at - 1];
      if ((is_a_joint(before) || has_a_stop(before)) && verb_at(pieces.subspan(at)).first)
        return at;
    }
    return pieces.size();
  }

  static std::vector<std::string_view> without_joint(Pieces pieces) {
    while (pieces.size() > 1 && is_a_joint(pieces.back())) pieces = pieces.first(pieces.size() - 1);
    std::vector<std::string_view> bare(pieces.begin(), pieces.end());
    if (has_a_stop(bare.back())) bare.back().remove_suffix(1);
    return bare;
  }

  /// The stem whose verb they begin with, if any, and what follows it.
  std::pair<const Stem*, Pieces> verb_at(Pieces pieces) const {
    const std::vector<Word> words = split_words(rejoined(pieces));
    const auto verb = glossary_->find_verb(words);
    if (!verb) return {nullptr, pieces};
    const auto stem = std::ranges::find_if(line_->stems, [&](const Stem& each) {
      return std::ranges::count(verb->ids, each.choice->verb) > 0;
    });
    // A place may be called March, or Fire Island.
    const std::size_t name =
        line_->implies_a_verb ? name_at(line_->stems.front().blank(), words) : 0;
    if (stem == line_->stems.end() || name > verb->length ||
        (name == words.size() && stem->needs_an_answer()))
      return {nullptr, pieces};
    std::size_t taken = 0;
    for (std::size_t count = 0; count < verb->length && taken < pieces.size(); ++taken)
      count += split_words(pieces[taken]).size();
    return {&*stem, pieces.subspan(taken)};
  }

  /// How many of the first words name something of the field's sort.
  std::size_t name_at(const Field* field, Words words) const {
    const auto found = field == nullptr ? std::nullopt : glossary_->find(field->of, words);
    return found ? found->length : 0;
  }

  /// If the words are just a name for the blank, with or without its lead. An id has one reading,
  /// whatever a club has put in the name.
  std::optional<std::string> id_in(const Stem& stem, Words words) const {
    const Field* blank = stem.blank();
    if (!stem.needs_an_answer() || blank->kind != FieldKind::one_of || words.empty())
      return std::nullopt;
    for (const Words name : {words, words.subspan(words.front().text == blank->lead ? 1 : 0)}) {
      const auto found = glossary_->find(blank->of, name);
      if (found && found->length == name.size() && found->ids.size() == 1) return found->ids[0];
    }
    return std::nullopt;
  }

  std::optional<std::string> command_in(Pieces pieces) const {
    if (const auto [stem, rest] = verb_at(pieces); stem != nullptr)
      return text_of(*stem, rejoined(rest));
    const std::string answer = rejoined(pieces);
    const std::string spelling = spelling_of(answer);
    const Stem& first = line_->stems.front();
    if (line_->implies_a_verb && id_in(first, split_words(answer))) return text_of(first, answer);
    if (is_one_of(spelling, {"yes", "y", "x"}) && is_one_verb() && !first.needs_an_answer())
      return text_of(first, "");
    if (is_one_of(spelling, {"stay", "stayput", "stayhere", "remain", "hold", "wait"})) {
      const auto halt = std::ranges::find(line_->stems, "halt",
                                          [](const Stem& each) { return each.choice->verb; });
      return halt == line_->stems.end() ? std::nullopt : std::optional(text_of(*halt, ""));
    }
    return line_->implies_a_verb ? std::optional(text_of(first, answer)) : std::nullopt;
  }

  /// As "Hale to Green Hill" does, on the line for Hale's stack.
  bool picks_out_some(const Stem& stem, Words words) const {
    return stem.given.has(stacks_field) &&
           name_at(&stem.choice->fields.front(), words) > name_at(stem.blank(), words);
  }

  static bool has_its_lead(const Choice& choice, Words words) {
    return is_one_of(words.front().text, {"in", "into", "on"}) ||
           std::ranges::count(choice.fields, words.front().text, &Field::lead) > 0;
  }

  std::string text_of(const Stem& stem, std::string answer) const {
    const Choice& choice = *stem.choice;
    const std::vector<Word> words = split_words(answer);
    const std::optional<std::string> id = id_in(stem, words);
    if (id) answer = *id;
    const bool picks = !id && !words.empty() && picks_out_some(stem, words);
    const Field* blank = picks ? &choice.fields.front() : stem.blank();
    std::string text = choice.verb;
    for (const Field& field : choice.fields) {
      if (&field == blank && !words.empty()) {
        const bool is_led = !id && has_its_lead(choice, words) && name_at(blank, words) == 0;
        text += fmt::format(" {} {}", is_led ? "" : field.lead, std::exchange(answer, ""));
      } else if (stem.given.has(field.name)) {
        text += fmt::format(" {} {}", field.lead, fmt::join(stem.given.ids(field.name), ", "));
      }
    }
    return single_line(text + ' ' + answer);
  }

  const FormLine* line_;
  const Glossary* glossary_;
};

}  // namespace

std::pair<const FormLine*, std::string> Form::parted(std::string_view typed) const {
  if (typed.size() > longest_form_line) return {};
  const std::string text = single_line(replaced(std::string(typed), form_mark, ""));
  // A name may itself have a colon or brackets in it, so the longest label is taken.
  for (auto colon = text.rfind(':'); colon != std::string::npos && colon > 0;
       colon = text.rfind(':', colon - 1)) {
    const std::string_view head = std::string_view(text).substr(0, colon);
    const bool has_a_hint = head.ends_with(')');
    for (const auto label : {head, head.substr(0, has_a_hint ? head.rfind('(') : colon)}) {
      if (const auto found = by_spelling_.find(spelling_of(label)); found != by_spelling_.end())
        return {&lines_[found->second], single_line(text.substr(colon + 1))};
    }
  }
  return {};
}

std::optional<std::vector<std::string>> Form::read(std::string_view typed) const {
  const auto [line, answer] = parted(typed);
  return line == nullptr ? std::nullopt : AnswerReader(*line, *glossary_).read(answer);
}

}  // namespace sealed
