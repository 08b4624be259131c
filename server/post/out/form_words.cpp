#include "post/out/form_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "engine/match/roster.hpp"

namespace sealed::post {
namespace {

constexpr std::size_t longest_label_with_hint = 48;
constexpr std::size_t most_names_in_a_hint = 3;
/// More names than this are better found on the map. Squares are always listed, since a map does
/// not show which are in reach.
constexpr std::size_t most_names_listed = 16;

void add_once(std::vector<std::string>& list, std::string item) {
  if (!item.empty() && std::ranges::count(list, item) == 0) list.push_back(std::move(item));
}

/// Such as "move to".
std::string opening_of(const Stem& stem) {
  return single_line(stem.choice->verb + ' ' + (stem.needs_an_answer() ? stem.blank()->lead : ""));
}

std::string range_of(const Field& field, const std::vector<std::string>& options,
                     const Glossary& glossary) {
  if (field.kind == FieldKind::number)
    return fmt::format("{} to {}", field.min.value_or(0), field.max.value_or(0));
  if (field.kind == FieldKind::name) return "a new name";
  if (field.kind == FieldKind::several_of && field.verbatim)
    return fmt::format("other {}s", field.of);
  if (field.any || (field.kind != FieldKind::square && options.size() > most_names_listed))
    return "any " + (field.name == "target" ? "enemy" : field.of);
  std::vector<std::string> names = glossary.names(options, field.of);
  if (field.extent)
    names.push_back(
        fmt::format("a point from 0,0 to {},{}", field.extent->x / 10, field.extent->y / 10));
  return names_in_words(std::move(names), "or");
}

const std::vector<std::string>& options_of(const Stem& stem) {
  return stem.options.empty() ? stem.blank()->options : stem.options;
}

/// What must follow the verb. A number by itself needs no telling.
std::string needs_of(const Stem& stem, const Glossary& glossary) {
  if (!stem.needs_an_answer()) return "";
  std::string rest;
  for (const Field& field : stem.choice->fields) {
    if (stem.choice->needs_its_verb && !field.optional && &field != stem.blank() &&
        !stem.given.has(field.name))
      rest += fmt::format(
          "; then {} and {}", quoted_extract(field.lead),
          field.kind == FieldKind::number ? "a number" : range_of(field, field.options, glossary));
  }
  if (stem.blank()->kind == FieldKind::number) return rest.empty() ? "" : "A number" + rest;
  return range_of(*stem.blank(), options_of(stem), glossary) + rest;
}

/// What may follow that.
std::string extras_of(const Stem& stem, const Glossary& glossary) {
  std::vector<std::string> extras;
  for (const Field& field : stem.choice->fields) {
    if (field.optional && !stem.given.has(field.name))
      extras.push_back(
          single_line(fmt::format("{} {}", field.lead.empty() ? "" : quoted_extract(field.lead),
                                  range_of(field, field.options, glossary))));
  }
  return extras.empty() ? "" : fmt::format(", and if you like {}", fmt::join(extras, "; or "));
}

/// Such as: “retreat”, and if you like “to” Luray.
std::string in_full(const std::string& openings, const std::string& needs,
                    const std::string& extras) {
  return single_line(openings + ' ' + needs) + extras;
}

/// Whether the label is the verb, so that the answer need not have one.
bool is_headed_by_its_verb(const FormLine& line) {
  return !line.is_for_somebody && line.label.starts_with(capitalised(line.stems[0].choice->verb));
}

bool is_implied(const FormLine& line, const Stem& stem) {
  return line.implies_a_verb && stem.choice->verb == line.stems[0].choice->verb;
}

std::string hint_for(const FormLine& line, const Glossary& glossary) {
  const Stem& first = line.stems.front();
  if (is_headed_by_its_verb(line) && !first.needs_an_answer()) return "yes or no";
  if (!line.implies_a_verb) {
    std::vector<std::string> verbs;
    for (const Stem& stem : line.stems) add_once(verbs, stem.choice->verb);
    return list_in_words(verbs, "or") +
           (verbs.size() == 1 && !first.needs_an_answer() ? "? yes or no" : "");
  }
  const bool has_few_names = first.blank()->kind == FieldKind::one_of && !first.blank()->any &&
                             options_of(first).size() <= most_names_in_a_hint;
  if (line.stems.size() == 1 && has_few_names && first.blank()->lead.empty() &&
      (!first.choice->needs_its_verb || first.choice->fields.size() == 1))
    return needs_of(first, glossary);
  return is_headed_by_its_verb(line) ? "" : opening_of(first);
}

/// "" if there is no room for it.
std::string shown_hint(const FormLine& line, const Glossary& glossary) {
  const std::string hint = hint_for(line, glossary);
  const bool fits = count_characters(line.label + " ()" + hint) <= longest_label_with_hint;
  return fits && hint.find_first_of("()") == std::string::npos ? hint : "";
}

/// Whether the line's hint has all that there is to say of the stem.
bool is_hinted(const FormLine& line, const Stem& stem, const Glossary& glossary) {
  const std::string hint = shown_hint(line, glossary);
  const std::string needs = needs_of(stem, glossary);
  if (hint.empty() || !extras_of(stem, glossary).empty()) return false;
  return needs.empty() ? !line.implies_a_verb || is_implied(line, stem) : hint == needs;
}

}  // namespace

std::string label_with_hint(const FormLine& line, const Glossary& glossary) {
  const std::string hint = shown_hint(line, glossary);
  return hint.empty() ? line.label : fmt::format("{} ({})", line.label, hint);
}

FormWords::FormWords(const Form& form, std::vector<const FormLine*> lines)
    : form_(&form), lines_(std::move(lines)) {
  for (const FormLine* line : lines_) {
    const Stem& first = line->stems.front();
    if (!first.options.empty() && first.options != first.blank()->options)
      narrowed_.insert(first.choice);
  }
}

std::string FormWords::instructions() const {
  if (lines_.size() == 1) return "Write your answer after the colon.";
  const auto takes_several = [](const FormLine* line) { return line->stems[0].choice->repeats; };
  const auto is_a_stack = [](const FormLine* line) {
    return line->stems[0].given.has(stacks_field);
  };
  return fmt::format("{}{}",
                     std::ranges::any_of(lines_, takes_several)
                         ? "Write after the colon of any line. A blank one orders nothing."
                         : "Write after the colon of one line only.",
                     std::ranges::any_of(lines_, &FormLine::is_part)
                         ? " A part of a stack goes with it, unless its own line is filled in."
                     : std::ranges::any_of(lines_, is_a_stack)
                         ? " For only some of a stack, write their names, “to” and the place."
                         : "");
}

/// A choice that can be for one alone has that one's own options.
bool FormWords::is_shared(const Stem& stem) const {
  const auto is_fixed = [&](const Field& field) {
    return stem.given.has(field.name) && !field.optional && field.options.size() == 1;
  };
  return !narrowed_.contains(stem.choice) && std::ranges::none_of(stem.choice->fields, is_fixed);
}

std::string FormWords::help_for(const Stem& stem) const {
  if (stem.choice->verb == "hold" && stem.blank() == nullptr)
    return "If you have nothing new to order.";
  if (stem.choice->verb == confirm_verb)
    return "If it is wrong, give the true result below, or reply “refuse” to set it aside.";
  const std::vector<Verb>& verbs = form_->glossary().verbs();
  const auto verb = std::ranges::find(verbs, stem.choice->verb, &Verb::verb);
  return verb == verbs.end() ? "" : verb->help;
}

std::string FormWords::own_choices(const FormLine& line) const {
  const Glossary& glossary = form_->glossary();
  std::vector<std::string> parts;
  for (const Stem& stem : line.stems) {
    if ((line.is_for_somebody && is_shared(stem)) || is_hinted(line, stem, glossary)) continue;
    const std::string needs = needs_of(stem, glossary);
    if (!is_implied(line, stem)) {
      add_once(parts, in_full(quoted_extract(opening_of(stem)), needs, extras_of(stem, glossary)));
    } else if (needs != shown_hint(line, glossary)) {
      // Where there is a form for each first step, each has its own second.
      add_once(
          parts,
          needs + (stem.choice->repeats && !line.is_for_somebody ? extras_of(stem, glossary) : ""));
    }
  }
  return parts.empty() ? "" : fmt::format("{}.", fmt::join(parts, "; or "));
}

std::vector<std::string> FormWords::choices_of(const FormLine& line) const {
  const Glossary& glossary = form_->glossary();
  const Stem& first = line.stems.front();
  std::vector<std::string> print;
  if (is_headed_by_its_verb(line)) {
    add_once(print, single_line((first.needs_an_answer() ? own_choices(line) : "") + ' ' +
                                help_for(first)));
  } else if (line.is_for_somebody || line.implies_a_verb) {
    add_once(print, own_choices(line));
  } else {
    for (const Stem& stem : line.stems)
      add_once(print, fmt::format("{}. {}",
                                  in_full(quoted_extract(opening_of(stem)),
                                          needs_of(stem, glossary), extras_of(stem, glossary)),
                                  help_for(stem)));
  }
  return print;
}

std::vector<std::string> FormWords::shared_choices() const {
  const Glossary& glossary = form_->glossary();
  /// Verbs that take the same words are given together.
  struct Alike {
    std::vector<std::string> openings;
    std::string needs, extras;
  };
  std::vector<Alike> groups;
  std::set<std::string> told;
  for (const FormLine* line : lines_) {
    for (const Stem& stem : line->stems) {
      if (!line->is_for_somebody || told.contains(stem.choice->verb)) continue;
      const std::string extras = extras_of(stem, glossary);
      if (is_shared(stem) ? is_hinted(*line, stem, glossary)
                          : !is_implied(*line, stem) || extras.empty())
        continue;
      told.insert(stem.choice->verb);
      const std::string needs = is_shared(stem) ? needs_of(stem, glossary) : "one in its list";
      auto group = std::ranges::find_if(
          groups, [&](const Alike& each) { return each.needs == needs && each.extras == extras; });
      if (group == groups.end()) group = groups.insert(group, {{}, needs, extras});
      group->openings.push_back(quoted_extract(opening_of(stem)));
    }
  }
  std::vector<std::string> sentences;
  sentences.reserve(groups.size());
  for (const auto& [openings, needs, extras] : groups)
    sentences.push_back(in_full(list_in_words(openings, "or"), needs, extras) + '.');
  return sentences;
}

}  // namespace sealed::post
