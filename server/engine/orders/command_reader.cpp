#include "engine/orders/command_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/text.hpp"

namespace sealed {
namespace {

bool contains(const std::vector<std::string>& list, const std::string& item) {
  return std::ranges::find(list, item) != list.end();
}

/// What a field accepts, in words.
std::string accepted_by(const Field& field, const Glossary& glossary) {
  if (field.kind == FieldKind::number) {
    return fmt::format("a number from {} to {}{}", field.min.value_or(0), field.max.value_or(0),
                       field.or_dice ? ", or dice that can give no more" : "");
  }
  if (field.kind == FieldKind::name) return "a name that is not in use";
  if (field.any) return "any " + field.of;
  std::vector<std::string> names = glossary.names(field.options, field.of);
  if (field.extent) {
    names.push_back(fmt::format("a point up to {},{}", field.extent->x / 10, field.extent->y / 10));
  }
  return names_in_words(std::move(names), "or");
}

Field union_of(const std::vector<const Choice*>& forms, std::size_t index) {
  Field open = forms[0]->fields[index];
  open.sorted = false;
  for (const Choice* form : std::span(forms).subspan(1)) {
    open.any = open.any || form->fields[index].any;
    for (const std::string& id : form->fields[index].options) {
      if (!contains(open.options, id)) open.options.push_back(id);
    }
  }
  return open;
}

}  // namespace

bool fits(const Argument& argument, const Field& field) {
  constexpr int most_dice = 100;
  if (const auto sides = argument.sides) {
    const int count = argument.number.value_or(0);
    return field.or_dice && count >= 1 && count <= most_dice && sides >= 2 &&
           sides <= field.max.value_or(0) / count;
  }
  if (argument.number) return argument.number >= field.min && argument.number <= field.max;
  if (const auto& point = argument.point) {
    const Point extent = field.extent.value_or(Point{});
    return point->x >= 0 && point->y >= 0 && point->x <= extent.x && point->y <= extent.y;
  }
  const auto is_offered = [&](const std::string& id) { return field.offers(id); };
  return std::ranges::all_of(argument.ids, is_offered) &&
         std::ranges::all_of(argument.except, is_offered);
}

const Choice& form_of(const Command& command, const Prompt& prompt) {
  for (const Choice& form : prompt.choices) {
    if (form.verb != command.verb) continue;
    const bool all_fit = std::ranges::all_of(form.fields, [&](const Field& field) {
      return command.has(field.name) ? fits(command.at(field.name), field) : field.optional;
    });
    if (all_fit) return form;
  }
  throw std::logic_error(fmt::format("a “{}” command fits no form in the prompt", command.verb));
}

std::string in_names(const Command& command, const Choice& shape, const Glossary& glossary) {
  std::string text = command.verb;
  for (const Field& field : shape.fields) {
    if (!command.has(field.name)) continue;
    const Argument& argument = command.at(field.name);
    const std::string_view noun =
        field.kind == FieldKind::square && field.of.empty() ? "square" : std::string_view(field.of);
    text += fmt::format("{}{} {}", field.lead.empty() ? "" : " ", field.lead,
                        argument.number  ? write_number(argument)
                        : argument.point ? write_point(*argument.point)
                                         : list_in_words(glossary.names(argument.ids, noun)));
  }
  return text;
}

CommandReader::Forms CommandReader::forms_of(std::string_view verb) const {
  Forms forms;
  for (const Choice& choice : prompt_->choices) {
    if (choice.verb == verb) forms.push_back(&choice);
  }
  return forms;
}

Checked<Command> CommandReader::read(Words words, bool with_empty_list) const {
  const auto verb = glossary_->find_verb(words);
  if (!verb) return unknown_verb(words);
  // A word may mean one verb on a campaign's map, and another in its battles.
  Forms forms;
  for (const std::string& id : verb->ids) forms = forms.empty() ? forms_of(id) : forms;
  if (forms.empty()) return verb_not_offered(verb->ids.front());
  const std::vector<Field>& shape = forms[0]->fields;
  const auto list =
      with_empty_list ? std::ranges::find(shape, FieldKind::several_of, &Field::kind) : shape.end();
  if (list != shape.end() && words.back().text == list->lead) words = words.first(words.size() - 1);
  Checked<Command> command =
      read_fields(words.subspan(verb->length), *forms[0], *glossary_, reasons_);
  if (!command) return command;
  if (list != shape.end()) command->arguments.try_emplace(list->name);
  return fitted(std::move(*command));
}

Checked<Command> CommandReader::fitted(Command command) const {
  const auto misfit = fit_to_a_form(command, forms_of(command.verb));
  if (!misfit) return command;
  return Refusal{reasons_ == Reasons::wanted ? counsel_->explain(command).value_or(*misfit) : ""};
}

std::string CommandReader::offer() const {
  std::vector<std::string> verbs;
  for (const Choice& choice : prompt_->choices) {
    const std::string verb = quoted_extract(choice.verb);
    if (!choice.standing && !contains(verbs, verb)) verbs.push_back(verb);
  }
  return fmt::format("You can order {}.", list_in_words(verbs, "or"));
}

Refusal CommandReader::unknown_verb(Words words) const {
  if (reasons_ == Reasons::unwanted) return {};
  std::vector<std::string> verbs;
  for (const Verb& verb : glossary_->verbs()) verbs.push_back(verb.verb);
  std::string hint = did_you_mean(words.front().text, verbs);
  if (hint.empty() && words.size() > 1) hint = did_you_mean(phrase_of(words.first(2)), verbs);
  return {fmt::format("{} is not an order.{}", quoted_extract(words.front().text),
                      hint.empty() ? " " + offer() : hint)};
}

Refusal CommandReader::verb_not_offered(const std::string& verb) const {
  const auto withheld = std::ranges::find(prompt_->withheld, verb, &Withheld::verb);
  if (withheld != prompt_->withheld.end()) return {withheld->reason};
  return {fmt::format("“{}” cannot be ordered now. {}", verb, offer())};
}

/// Narrows the forms a field at a time. A field that was left out is filled in only when the
/// fields before it leave a single possibility. Returns the complaint if no form fits.
std::optional<std::string> CommandReader::fit_to_a_form(Command& command, Forms forms) const {
  const std::vector<Field>& shape = forms[0]->fields;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (!command.has(shape[i].name)) {
      if (forms[0]->fields[i].optional) continue;
      const Field open = union_of(forms, i);
      if (open.options.size() != 1 || open.extent) return missing(command, open);
      command.arguments[open.name].ids = open.options;
    }
    const Argument& argument = command.at(shape[i].name);
    const auto misfit = [&](const Choice* form) { return !fits(argument, form->fields[i]); };
    if (std::ranges::all_of(forms, misfit)) return not_offered(argument, union_of(forms, i));
    std::erase_if(forms, misfit);
  }
  for (const Field& field : forms[0]->fields) {
    if (!command.has(field.name)) continue;
    if (command.at(field.name).all) command.arguments[field.name].ids = field.options;
    if (auto complaint = leave_out(command, field)) return complaint;
  }
  return std::nullopt;
}

/// A name may stand for several, so what is left is written out one by one.
std::optional<std::string> CommandReader::leave_out(Command& command, const Field& field) const {
  Argument& list = command.arguments[field.name];
  if (list.except.empty()) return std::nullopt;
  const auto each_of = [&](const std::vector<std::string>& ids) {
    std::vector<std::string> members;
    for (const std::string& id : ids) {
      for (std::string& member : counsel_->members_of(command, id)) {
        if (field.offers(member) && !contains(members, member))
          members.push_back(std::move(member));
      }
    }
    return members;
  };
  std::vector<std::string> rest = each_of(list.ids);
  for (const std::string& id : list.except) {
    const std::vector<std::string> members = each_of({id});
    if (std::erase_if(rest, [&](const std::string& each) { return contains(members, each); }) == 0)
      return fmt::format("{} is not among them, and so cannot be left out.",
                         glossary_->name(id, field.of));
  }
  if (rest.empty()) return "That leaves nobody.";
  list = {std::move(rest)};
  return std::nullopt;
}

std::string CommandReader::missing(const Command& command, const Field& field) const {
  if (reasons_ == Reasons::unwanted) return "";
  return fmt::format("“{}” needs {}{}.", command.verb,
                     field.lead.empty() ? "" : fmt::format("“{}” and then ", field.lead),
                     accepted_by(field, *glossary_));
}

std::string CommandReader::not_offered(const Argument& argument, const Field& field) const {
  if (reasons_ == Reasons::unwanted) return "";
  std::vector<std::string> strays = argument.ids;
  strays.insert(strays.end(), argument.except.begin(), argument.except.end());
  std::erase_if(strays, [&](const std::string& id) { return field.offers(id); });
  if (!argument.ids.empty() && strays.empty()) {
    return fmt::format("{} cannot be named together.",
                       list_in_words(glossary_->names(argument.ids, field.of)));
  }
  return fmt::format("{} is not a choice here. Choose {}.",
                     strays.empty() ? "That" : glossary_->names(strays, field.of).front(),
                     accepted_by(field, *glossary_));
}

}  // namespace sealed
