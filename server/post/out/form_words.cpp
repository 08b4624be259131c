#include "post/out/form_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/match/roster.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t longest_label_with_hint = 48;
constexpr std::size_t most_names_in_a_hint = 3;
/// More names than this are better found on the map. Squares are always listed, since a map does not
/// show which are in reach.
constexpr std::size_t most_names_listed = 16;

void add_once(std::vector<std::string>& list, std::string item) {
  if (!item.empty() && std::ranges::count(list, item) == 0) list.push_back(std::move(item));
}

/// Such as "move to".
std::string opening_of(const Stem& stem) {
  return single_line(stem.choice->verb + ' ' + (stem.needs_an_answer() ? stem.blank()->lead : ""));
}

const std::vector<std::string>& options_of(const Stem& stem) {
  return stem.options.empty() ? stem.blank()->options : stem.options;
}

bool is_narrowed(const Stem& stem) {
  return !stem.options.empty() && stem.options != stem.blank()->options;
}

std::string range_of(const Field& field, const std::vector<std::string>& options,
                     const Glossary& glossary) {
  if (field.kind == FieldKind::number)
    return fmt::format("{} to {}", field.min.value_or(0), field.max.value_or(0));
  const bool is_listed = field.kind == FieldKind::square || options.size() <= most_names_listed;
  std::vector<std::string> names;
  if (is_listed) names = glossary.names(options, field.of);
  if (!is_listed || (names.empty() && !field.extent)) names = {"any " + field.of};
  if (field.extent)
    names.push_back(
        fmt::format("a point from 0,0 to {},{}", field.extent->x / 10, field.extent->y / 10));
  return names_in_words(std::move(names), "or");
}

/// What must follow the verb.
std::string needs_of(const Stem& stem, const Glossary& glossary) {
  return stem.needs_an_answer() ? range_of(*stem.blank(), options_of(stem), glossary) : "";
}

/// What may follow that.
std::string extras_of(const Stem& stem, const Glossary& glossary) {
  std::vector<std::string> extras;
  for (const Field& field : stem.choice->fields) {
    if (!field.optional || stem.given.has(field.name)) continue;
    const bool is_long = field.kind == FieldKind::several_of && field.options.size() > 1;
    extras.push_back(fmt::format(
        "{} {}", field.lead.empty() ? "" : quoted_extract(field.lead),
        is_long ? fmt::format("some {}s", field.of) : range_of(field, field.options, glossary)));
  }
  return single_line(fmt::format("{}", fmt::join(extras, "; ")));
}

std::string in_full(const std::string& needs, const std::string& extras) {
  return single_line(extras.empty() ? needs : fmt::format("{} (and if you like, {})", needs, extras));
}

bool has_few_names(const Stem& stem) {
  return stem.needs_an_answer() && stem.blank()->kind == FieldKind::one_of &&
         !options_of(stem).empty() && options_of(stem).size() <= most_names_in_a_hint;
}

std::vector<std::string> verbs_on(const FormLine& line) {
  std::vector<std::string> verbs;
  for (const Stem& stem : line.stems) add_once(verbs, stem.choice->verb);
  return verbs;
}

/// Whether the label is the verb, so that the answer need not have one.
bool is_headed_by_its_verb(const FormLine& line) {
  return !line.is_for_somebody && line.label.starts_with(capitalised(line.stems[0].choice->verb));
}

std::string hint_for(const FormLine& line, const Glossary& glossary) {
  const Stem& first = line.stems.front();
  if (is_headed_by_its_verb(line) && !first.needs_an_answer()) return "yes or no";
  if (!line.implies_a_verb) return list_in_words(verbs_on(line), "or");
  if (line.stems.size() == 1 && has_few_names(first) && first.blank()->lead.empty())
    return needs_of(first, glossary);
  return is_headed_by_its_verb(line) ? "" : opening_of(first);
}

}  // namespace

std::string label_with_hint(const FormLine& line, const Glossary& glossary) {
  const std::string hint = hint_for(line, glossary);
  const std::string whole = fmt::format("{} ({})", line.label, hint);
  const bool fits = count_characters(whole) <= longest_label_with_hint;
  return !hint.empty() && fits && hint.find_first_of("()") == std::string::npos ? whole : line.label;
}

FormWords::FormWords(const Form& form, std::vector<const FormLine*> lines)
    : form_(&form), lines_(std::move(lines)) {
  for (const FormLine* line : lines_) {
    for (const Stem& stem : line->stems) ++uses_[stem.choice];
  }
}

std::string FormWords::instructions() const {
  if (lines_.size() == 1) return "Reply with this line, and your answer after its colon.";
  const auto is_a_stack = [](const FormLine* line) {
    const Command& given = line->stems.front().given;
    return line->is_for_somebody && given.has(stacks_field) &&
           given.ids(line->stems.front().choice->fields.front().name).front() == all_of_them;
  };
  return fmt::format(
      "{}{}",
      lines_.front()->stems.front().choice->repeats || form_->prompt().default_ == "confirm"
          ? "Reply with these lines, writing after the colon of any that you need. A blank line "
            "orders nothing."
          : "Reply with one of these lines, and your answer after its colon.",
      std::ranges::any_of(lines_, is_a_stack)
          ? " To move only some of a stack, write their names, “to” and the place."
          : "");
}

bool FormWords::is_shared(const FormLine& line, const Stem& stem) const {
  return line.is_for_somebody && uses_.at(stem.choice) > 1;
}

std::string FormWords::help_for(const Stem& stem) const {
  const std::vector<Verb>& verbs = form_->glossary().verbs();
  const auto verb = std::ranges::find(verbs, stem.choice->verb, &Verb::verb);
  return verb == verbs.end() ? "" : verb->help;
}

std::string FormWords::choices_of(const FormLine& line) const {
  const Glossary& glossary = form_->glossary();
  const std::string shown = label_with_hint(line, glossary);
  std::vector<std::string> parts;
  for (const Stem& stem : line.stems) {
    if (is_shared(line, stem) && !is_narrowed(stem)) continue;
    const std::string needs = needs_of(stem, glossary);
    const bool is_implied = line.implies_a_verb && stem.choice->verb == line.stems[0].choice->verb;
    // What may be added to an implied verb is the same on each line, and is said below them.
    const std::string rest =
        is_implied && line.is_for_somebody ? needs : in_full(needs, extras_of(stem, glossary));
    if (is_implied && !needs.empty()) {
      if (!shown.ends_with(fmt::format("({})", rest))) add_once(parts, rest + '.');
    } else if (!is_headed_by_its_verb(line)) {
      add_once(parts, single_line(fmt::format("“{}” {}", opening_of(stem), rest)) + '.');
    }
    if (!line.is_for_somebody && !line.label.starts_with("Result") &&
        (&stem == &line.stems.back() || std::next(&stem)->choice->verb != stem.choice->verb))
      add_once(parts, help_for(stem));
  }
  return fmt::format("{}", fmt::join(parts, " "));
}

std::vector<std::string> FormWords::shared_choices() const {
  // Verbs that take the same words are given together.
  std::vector<std::pair<std::vector<std::string>, std::string>> groups;
  std::vector<std::string> verbs;
  for (const FormLine* line : lines_) {
    for (const Stem& stem : line->stems) {
      const std::string& verb = stem.choice->verb;
      if (!line->is_for_somebody || std::ranges::count(verbs, verb) > 0) continue;
      const std::string extras = extras_of(stem, form_->glossary());
      const bool is_implied = line->implies_a_verb && &stem == &line->stems.front();
      if (!is_shared(*line, stem) && (!is_implied || extras.empty())) continue;
      verbs.push_back(verb);
      const std::string rest = in_full(
          is_shared(*line, stem) && !is_narrowed(stem) ? needs_of(stem, form_->glossary())
          : stem.blank()->kind == FieldKind::square    ? "a square in its list"
                                                       : "one in its list",
          extras);
      auto group = std::ranges::find(groups, rest, &decltype(groups)::value_type::second);
      if (group == groups.end()) group = groups.insert(group, {{}, rest});
      group->first.push_back(quoted_extract(opening_of(stem)));
    }
  }
  std::vector<std::string> sentences;
  sentences.reserve(groups.size());
  for (const auto& [openings, rest] : groups)
    sentences.push_back(single_line(list_in_words(openings, "or") + ' ' + rest) + '.');
  return sentences;
}

}  // namespace sealed::post
