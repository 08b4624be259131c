#include "engine/orders/rephrasing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "engine/orders/plain_words.hpp"

namespace sealed {
namespace {

/// Each way of reading a line takes about as long as the first.
constexpr std::size_t most_joints_tried = 12;

class Rephraser {
 public:
  Rephraser(const Prompt& prompt, const Glossary& glossary, const Counsel& counsel,
            bool is_whole_order)
      : glossary_(&glossary),
        quiet_(prompt, glossary, counsel, Reasons::unwanted),
        loud_(prompt, glossary, counsel, Reasons::wanted),
        is_whole_order_(is_whole_order) {
    for (const Choice& form : prompt.choices) {
      if (std::ranges::none_of(shapes_,
                               [&](const Choice* shape) { return shape->verb == form.verb; }))
        shapes_.push_back(&form);
    }
  }

  Checked<Commands> read(Words line) {
    Commands commands;
    for (Words rest = line; !rest.empty();) {
      const auto first = read_first(rest, commands.empty() ? nullptr : &commands.back());
      if (!first && (commands.empty() || !begins_a_command(rest, commands.back())))
        return reason_against(line, nullptr);
      if (!first) return reason_against(rest, &commands.back());
      commands.push_back(first->first);
      rest = first->second;
    }
    return commands;
  }

 private:
  /// The ways in which the words can be one command. `before` is the last on the same line.
  Commands readings_of(Words typed, const Command* before) const {
    const Words words = without_courtesies(typed);
    for (const Words each : {typed, words}) {
      if (each.empty()) return {};
      if (auto command = quiet_.read(each)) return {std::move(*command)};
    }
    if (const std::vector<Word> turned = with_verb_first(words); !turned.empty()) {
      if (auto command = quiet_.read(turned)) return {std::move(*command)};
    }
    Commands readings;
    for (const Choice* shape : shapes_) {
      if (!could_go_unsaid(*shape, words, before)) continue;
      if (auto command = quiet_.read_as(*shape, words)) readings.push_back(std::move(*command));
    }
    return readings;
  }

  /// The first command, and the words that follow it.
  std::optional<std::pair<Command, Words>> read_first(Words words, const Command* before) {
    if (const Commands whole = readings_of(words, before); whole.size() == 1)
      return {{whole[0], {}}};
    for (std::size_t joint = 1; joint + 1 < words.size() && joints_left_ > 0; ++joint) {
      if (!is_one_of(words[joint].text, {",", "and", "then"})) continue;
      --joints_left_;
      const Commands first = readings_of(words.first(joint), before);
      // A list may go on past the joint, unless something has ended it.
      if (first.size() == 1 &&
          (first[0].arguments.empty() || has_a_lead(words.first(joint), shape_of(first[0]))))
        return {{first[0], words.subspan(joint)}};
    }
    return std::nullopt;
  }

  bool begins_a_command(Words typed, const Command& before) const {
    const Words words = without_courtesies(typed);
    return !words.empty() &&
           (glossary_->find_verb(words) || has_a_lead(words.subspan(1), shape_of(before)));
  }

  const Choice& shape_of(const Command& command) const {
    return **std::ranges::find(shapes_, command.verb, &Choice::verb);
  }

  static bool has_a_lead(Words words, const Choice& shape) {
    return std::ranges::any_of(words, [&](const Word& word) { return is_lead(word, shape); });
  }

  /// A name by itself is too little to go on, unless it is all that was sent and is all that is
  /// asked.
  bool could_go_unsaid(const Choice& shape, Words words, const Command* before) const {
    if (shape.standing || shape.fields.empty() || (before != nullptr && before->verb != shape.verb))
      return false;
    if (before != nullptr) return has_a_lead(words.subspan(1), shape);
    return has_a_lead(words, shape) || (is_whole_order_ && !shape.repeats &&
                                        shape.fields.size() == 1 && shapes_with_fields() == 1);
  }

  std::ptrdiff_t shapes_with_fields() const {
    return std::ranges::count_if(
        shapes_, [](const Choice* shape) { return !shape->standing && !shape->fields.empty(); });
  }

  /// "Victory will sail to C6" or "Hale moves to Green Hill", turned round. Empty if it is no such
  /// thing.
  std::vector<Word> with_verb_first(Words words) const {
    for (std::size_t at = std::max<std::size_t>(1, glossary_->longest_name_at(words));
         at < words.size();
         at += std::max<std::size_t>(1, glossary_->longest_name_at(words.subspan(at)))) {
      const Words after = after_any(words.subspan(at), {"will", "shall", "is to", "are to", "to"})
                              .value_or(words.subspan(at));
      for (const std::string_view ending : {"", "s", "es"}) {
        if (after.empty() || !after[0].text.ends_with(ending)) continue;
        std::vector<Word> turned(after.begin(), after.end());
        turned[0].text.resize(turned[0].text.size() - ending.size());
        const auto verb = glossary_->find_verb(turned);
        if (!verb) continue;
        turned.insert(turned.begin() + static_cast<std::ptrdiff_t>(verb->length), words.begin(),
                      words.begin() + static_cast<std::ptrdiff_t>(at));
        return turned;
      }
    }
    return {};
  }

  Refusal reason_against(Words typed, const Command* before) const {
    const Words bare = without_courtesies(typed);
    const Words words = bare.empty() ? typed : bare;
    if (const Commands readings = readings_of(typed, before); readings.size() > 1) {
      std::vector<std::string> verbs;
      for (const Command& each : readings) verbs.push_back(quoted_extract(each.verb));
      return {fmt::format("That could be {}. Begin it with the one that you mean.",
                          list_in_words(verbs, "or"))};
    }
    if (glossary_->find_verb(words)) return loud_.read(words).error();
    if (const std::vector<Word> turned = with_verb_first(words);
        !turned.empty() && glossary_->longest_name_at(words) > 0)
      return loud_.read(turned).error();
    std::vector<const Choice*> likely;
    std::ranges::copy_if(shapes_, std::back_inserter(likely), [&](const Choice* shape) {
      return could_go_unsaid(*shape, words, before) && has_a_lead(words, *shape) &&
             glossary_->find_or_short(shape->fields[0].of, words);
    });
    if (likely.size() == 1) return loud_.read_as(*likely[0], words).error();
    if (before == nullptr) return loud_.read(words).error();
    return {fmt::format("{} does not belong in “{}”. Write each command on a line of its own.",
                        quoted_extract(phrase_of(words)), before->verb)};
  }

  const Glossary* glossary_;
  CommandReader quiet_;
  CommandReader loud_;
  bool is_whole_order_;
  /// The first form of each verb.
  std::vector<const Choice*> shapes_;
  std::size_t joints_left_ = most_joints_tried;
};

}  // namespace

Checked<Commands> read_rephrased(std::string_view line, bool is_whole_order, const Prompt& prompt,
                                 const Glossary& glossary, const Counsel& counsel) {
  const std::vector<Word> words = plain_words_of(line);
  if (words.empty())
    return CommandReader(prompt, glossary, counsel, Reasons::wanted)
        .read(split_words(line))
        .error();
  // An arrow, or a figure in brackets, may be part of a name.
  if (const std::vector<Word> literal = words_of_list_item(line);
      !literal.empty() && spelling_of(literal) != spelling_of(words)) {
    if (auto read = Rephraser(prompt, glossary, counsel, is_whole_order).read(literal)) return read;
  }
  return Rephraser(prompt, glossary, counsel, is_whole_order).read(words);
}

}  // namespace sealed
