#include "post/out/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t most_names_in_line = 4;
constexpr std::size_t most_first_examples = 3;

/// The field as it stands in a command, or else what it may be, in words.
Result<std::string, std::pair<std::string, std::string>> blank_for(const Field& field,
                                                                   const Glossary& glossary) {
  if (field.kind == FieldKind::number)
    return fmt::format("[{} to {}]", field.min.value_or(0), field.max.value_or(0));
  if (field.kind == FieldKind::name) return std::string("[a new name]");
  if (field.any) return fmt::format("[any {}]", field.of);
  std::vector<std::string> names = glossary.names(field.options, field.of);
  if (field.extent)
    names.push_back(
        fmt::format("a point from 0,0 to {},{}", field.extent->x / 10, field.extent->y / 10));
  if (names.size() == 1 && !field.extent) return names.front();
  if (names.size() <= most_names_in_line) return fmt::format("[{}]", fmt::join(names, " / "));
  const bool has_a_noun = field.kind == FieldKind::several_of && field.name != field.lead;
  return std::pair(has_a_noun || field.of.empty() ? field.name : field.of,
                   names_in_words(names, "or"));
}

}  // namespace

Choices::Choices(const NumberedPrompt& prompt, const Perspective& seen)
    : prompt_{prompt.title, prompt.choices, prompt.withheld, prompt.default_},
      glossary_(&seen.glossary()) {
  for (Example& example : examples_for(seen, prompt_)) {
    const Choice& shape = *std::ranges::find(prompt_.choices, example.verb, &Choice::verb);
    // The last place is kept for the simplest order.
    const bool is_first =
        !shape.standing &&
        first_examples_.size() + (shape.fields.empty() ? 0 : 1) < most_first_examples;
    (is_first ? first_examples_ : other_examples_).push_back(std::move(example));
  }
}

void Choices::add_first_examples(Page& page) const {
  for (const Example& example : first_examples_) page.add(Style::command, example.text);
}

void Choices::add_examples_beyond(Page& page, const Form& form) const {
  std::vector<Example> beyond = other_examples_;
  for (const FormLine& line : form.lines()) {
    for (const Stem& stem : line.stems)
      std::erase_if(beyond, [&](const Example& each) { return each.verb == stem.choice->verb; });
  }
  if (!beyond.empty()) page.add(Style::paragraph, "You can also add a line such as:");
  for (const Example& example : beyond) page.add(Style::command, example.text);
}

void Choices::add_form(Page& page, const Choice& form, Lists& lists) const {
  std::string pattern = form.verb;
  std::vector<std::string> notes;
  for (const Field& field : form.fields) {
    const auto blank = blank_for(field, *glossary_);
    if (!blank && !lists.contains(blank.error().second)) {
      const auto& [noun, names] = blank.error();
      const auto earlier = std::ranges::count_if(lists, [&, &stem = noun](const auto& list) {
        return list.second.starts_with('[' + stem);
      });
      lists[names] =
          earlier == 0 ? fmt::format("[{}]", noun) : fmt::format("[{} {}]", noun, earlier + 1);
      notes.push_back(fmt::format("{} is {}.", lists[names], names));
    }
    const std::string words = fmt::format(
        "{}{}{}{}", field.lead, field.lead.empty() ? "" : " ",
        blank ? *blank : lists[blank.error().second],
        field.kind == FieldKind::several_of && (field.any || field.options.size() > 1) ? "…" : "");
    pattern += field.optional ? fmt::format(" ({})", words) : " " + words;
  }
  page.add(Style::pattern, pattern);
  for (std::string& note : notes) page.add(Style::detail, std::move(note));
}

void Choices::add_verbs(Page& page, bool standing, Lists& lists) const {
  const bool several = std::ranges::any_of(prompt_.choices, &Choice::repeats);
  for (const Verb& verb : glossary_->verbs()) {
    const Choice* last = nullptr;
    for (const Choice& form : prompt_.choices) {
      if (form.verb == verb.verb && form.standing == standing)
        add_form(page, *(last = &form), lists);
    }
    if (last == nullptr) continue;
    page.add(Style::detail,
             verb.help +
                 (several && !last->repeats && !standing ? " It is a whole order by itself." : ""));
    const auto example = std::ranges::find(other_examples_, verb.verb, &Example::verb);
    if (example != other_examples_.end() && !last->fields.empty())
      page.add(Style::command, example->text);
  }
}

void Choices::add_all(Page& page) const {
  Lists lists;
  page.add(Style::heading, "Your choices");
  const bool has_blanks =
      std::ranges::any_of(prompt_.choices, [](const Choice& form) { return !form.fields.empty(); });
  if (has_blanks) {
    page.add(Style::paragraph,
             fmt::format("{}Fill in the square brackets. Where there is “…” you can name several, "
                         "or “all”. What is in round brackets can be left out.",
                         std::ranges::any_of(prompt_.choices, &Choice::repeats)
                             ? "You may give several, a line each. "
                             : ""));
  }
  add_verbs(page, false, lists);
  for (const Withheld& withheld : prompt_.withheld)
    page.add(Style::item, fmt::format("Not now, “{}”: {}", withheld.verb, withheld.reason));
  if (std::ranges::none_of(prompt_.choices, &Choice::standing)) return;
  page.add(Style::paragraph, "You may add standing orders, a line each.");
  add_verbs(page, true, lists);
}

}  // namespace sealed::post
