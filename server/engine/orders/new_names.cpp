#include "engine/orders/new_names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sealed::prose {
namespace {

constexpr std::size_t most_new_names = 200;
/// In bytes. Each that is looked at is split into words, which can be slow.
constexpr std::size_t longest_naming_line = 500;

using Chunks = std::span<const std::string_view>;

bool leads_a_name(std::string_view chunk) {
  return is_ascii(chunk) && is_one_of(fold(chunk), {"called", "named"});
}

/// It ends at a stop, or where the sentence goes on to something else.
std::string name_at_start_of(Chunks chunks) {
  std::string name;
  for (const std::string_view chunk : chunks) {
    std::string word(chunk);
    for (const std::string_view mark : {"\"", "“", "”"}) word = replaced(std::move(word), mark, "");
    if (is_one_of(fold(word), {"and", "then", "to", "from", "-", "called", "named"})) break;
    const std::size_t stop = word.find_first_of(",.:!?()");
    name += ' ' + word.substr(0, stop);
    if (stop != std::string::npos) break;
  }
  return single_line(name);
}

/// The field for a new name, of a verb that is among the words.
const Field* naming_field_in(Words words, const Prompt& prompt, const Glossary& glossary) {
  for (; !words.empty(); words = words.subspan(1)) {
    const auto verb = glossary.find_verb(words);
    for (const Choice& form : prompt.choices) {
      if (verb && !form.fields.empty() && form.fields.back().kind == FieldKind::name &&
          std::ranges::count(verb->ids, form.verb) > 0)
        return &form.fields.back();
    }
  }
  return nullptr;
}

void add_names_in(std::string_view part, const Prompt& prompt, const Glossary& glossary,
                  std::vector<Term>& terms) {
  const std::vector<std::string_view> chunks = split(part, " \t");
  if (std::ranges::none_of(chunks, leads_a_name)) return;
  const Field* field = naming_field_in(split_words(part), prompt, glossary);
  for (Chunks rest = chunks; field != nullptr && !rest.empty(); rest = rest.subspan(1)) {
    if (!leads_a_name(rest.front())) continue;
    const std::string name = name_at_start_of(rest.subspan(1));
    const std::vector<Word> words = split_words(name);
    const auto known = glossary.find(field->of, words);
    const auto is_the_same = [&](const Term& each) {
      return each.aliases[0] == spelling_of(words);
    };
    if (!words.empty() && (!known || known->length != words.size()) &&
        std::ranges::none_of(terms, is_the_same))
      terms.push_back({field->of, id_for_new(name), name, {spelling_of(words)}});
  }
}

}  // namespace

std::vector<Term> new_names_in(const std::vector<ProseLine>& lines, const Prompt& prompt,
                               const Glossary& glossary) {
  const auto gives_a_name = [](const Choice& form) {
    return std::ranges::count(form.fields, FieldKind::name, &Field::kind) > 0;
  };
  std::vector<Term> terms;
  if (std::ranges::none_of(prompt.choices, gives_a_name)) return terms;
  for (const ProseLine& line : lines) {
    for (const std::string_view part : split(line.text, ";")) {
      if (part.size() <= longest_naming_line && terms.size() < most_new_names)
        add_names_in(part, prompt, glossary, terms);
    }
  }
  return terms;
}

}  // namespace sealed::prose
