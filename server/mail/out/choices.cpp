#include "mail/out/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::mail {
namespace {

constexpr std::size_t most_names_in_line = 4;

/// The field as it stands in a command. What does not fit there is added to `notes`.
std::string blank_for(const Field& field, const Glossary& glossary,
                      std::vector<std::string>& notes) {
  if (field.kind == FieldKind::number)
    return fmt::format("[{} to {}]", field.min.value_or(0), field.max.value_or(0));
  std::vector<std::string> names = glossary.names(field.options, field.of);
  if (field.extent)
    names.push_back(
        fmt::format("a point from 0,0 to {},{}", field.extent->x / 10, field.extent->y / 10));
  if (names.size() == 1 && !field.extent) return names.front();
  const bool several = field.kind == FieldKind::several_of;
  if (!several && names.size() <= most_names_in_line)
    return fmt::format("[{}]", fmt::join(names, " / "));
  const std::string noun = several || field.of.empty() ? field.name : field.of;
  const std::string note = fmt::format("[{}] is {}{}.", noun,
                                       !several         ? ""
                                       : field.verbatim ? "one or more of "
                                                        : "“all”, or any of ",
                                       names_in_words(names, several ? "and" : "or"));
  if (std::ranges::find(notes, note) == notes.end()) notes.push_back(note);
  return fmt::format("[{}]", noun);
}

void add_form(Page& page, const Choice& form, const Glossary& glossary) {
  std::string pattern = form.verb;
  std::vector<std::string> notes;
  for (const Field& field : form.fields) {
    const std::string blank =
        (field.lead.empty() ? "" : field.lead + " ") + blank_for(field, glossary, notes);
    pattern += field.optional ? fmt::format(" ({})", blank) : " " + blank;
  }
  page.add(Style::command, pattern);
  for (std::string& note : notes) page.add(Style::detail, std::move(note));
}

void add_verbs(Page& page, const NumberedPrompt& prompt, const Glossary& glossary, bool standing) {
  const bool several = std::ranges::any_of(prompt.choices, &Choice::repeats);
  if (several && !standing) page.add(Style::paragraph, "You may give several, a line each.");
  for (const Verb& verb : glossary.verbs()) {
    const Choice* last = nullptr;
    for (const Choice& form : prompt.choices) {
      if (form.verb == verb.verb && form.standing == standing)
        add_form(page, *(last = &form), glossary);
    }
    if (last == nullptr) continue;
    page.add(
        Style::detail,
        fmt::format("{}{}{}", verb.help,
                    several && !last->repeats && !standing ? " It is a whole order by itself." : "",
                    last->fields.empty() ? "" : fmt::format(" For example, “{}”.", verb.example)));
  }
}

}  // namespace

void add_choices(Page& page, const NumberedPrompt& prompt, const Glossary& glossary) {
  page.add(Style::heading, "Your choices");
  add_verbs(page, prompt, glossary, false);
  for (const Withheld& withheld : prompt.withheld)
    page.add(Style::item, fmt::format("Not now, “{}”: {}", withheld.verb, withheld.reason));
  if (std::ranges::none_of(prompt.choices, &Choice::standing)) return;
  page.add(Style::paragraph,
           "You may add standing orders, a line each. What is in round brackets can be left out.");
  add_verbs(page, prompt, glossary, true);
}

}  // namespace sealed::mail
