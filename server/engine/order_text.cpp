#include "engine/order_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/text.hpp"
#include "engine/canonical_line.hpp"
#include "engine/line_reader.hpp"

namespace sealed {
namespace {

using Forms = std::vector<const Choice*>;

// These two are for the lines that are not canonical, which are slow to read.
constexpr std::size_t most_words = 3000;
/// Folding one of these to plain letters takes a hundred times as long as reading a plain one.
constexpr std::ptrdiff_t most_special_characters = 2000;

bool begins_special_character(char byte) { return static_cast<unsigned char>(byte) >= 0xC0; }

bool contains(const std::vector<std::string>& list, const std::string& item) {
  return std::ranges::find(list, item) != list.end();
}

Forms forms_of(std::string_view verb, const Prompt& prompt) {
  Forms forms;
  for (const Choice& choice : prompt.choices) {
    if (choice.verb == verb) forms.push_back(&choice);
  }
  return forms;
}

/// What a field accepts, in words.
std::string accepted_by(const Field& field, const Glossary& glossary) {
  if (field.kind == FieldKind::number) {
    return fmt::format("a number from {} to {}", field.min.value_or(0), field.max.value_or(0));
  }
  std::vector<std::string> names = glossary.names(field.options, field.of);
  if (field.extent) {
    names.push_back(fmt::format("a point up to {},{}", field.extent->x / 10, field.extent->y / 10));
  }
  return names_in_words(std::move(names), "or");
}

std::string write_centimetres(int millimetres) {
  const int tenths = millimetres % 10;
  return fmt::format("{}{}", millimetres / 10, tenths == 0 ? "" : fmt::format(".{}", tenths));
}

bool fits(const Argument& argument, const Field& field) {
  if (argument.number) return argument.number >= field.min && argument.number <= field.max;
  if (const auto& point = argument.point) {
    const Point extent = field.extent.value_or(Point{});
    return point->x >= 0 && point->y >= 0 && point->x <= extent.x && point->y <= extent.y;
  }
  return std::ranges::all_of(argument.ids, [&](const std::string& id) { return field.offers(id); });
}

std::string write_argument(const Argument& argument, const Field& field) {
  if (argument.number) return std::to_string(*argument.number);
  if (argument.point) return write_point(*argument.point);
  if (field.verbatim || argument.ids.size() == 1)
    return fmt::format("{}", fmt::join(argument.ids, ", "));
  if (argument.ids.size() > 1 && argument.ids.size() == field.options.size()) return "all";
  std::string text;
  for (const std::string& id : field.options) {
    if (contains(argument.ids, id)) text.append(text.empty() ? "" : ", ").append(id);
  }
  return text;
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

class OrderReader {
 public:
  OrderReader(const Prompt& prompt, const Glossary& glossary, const Explain& explain)
      : prompt_(&prompt), glossary_(&glossary), explain_(&explain) {}

  Checked<Command> read_command(Words words, bool with_empty_list) const {
    const auto verb = glossary_->find_verb(words);
    if (!verb) return unknown_verb(words);
    // A word may mean one verb on a campaign's map, and another in its battles.
    Forms forms;
    for (const std::string& id : verb->ids) forms = forms.empty() ? forms_of(id, *prompt_) : forms;
    if (forms.empty()) return verb_not_offered(verb->ids.front());
    const std::vector<Field>& shape = forms[0]->fields;
    const auto list = with_empty_list
                          ? std::ranges::find(shape, FieldKind::several_of, &Field::kind)
                          : shape.end();
    if (list != shape.end() && words.back().text == list->lead)
      words = words.first(words.size() - 1);
    Checked<Command> command = read_fields(words.subspan(verb->length), *forms[0], *glossary_);
    if (!command) return command;
    if (list != shape.end()) command->arguments.try_emplace(list->name);
    return fitted(std::move(*command));
  }

  Checked<Command> fitted(Command command) const {
    if (const auto misfit = fit_to_a_form(command, forms_of(command.verb, *prompt_)))
      return Refusal{(*explain_)(command).value_or(*misfit)};
    return command;
  }

  /// An order is one command, or any number that repeat, with any standing orders beside.
  std::optional<Refusal> check_makeup(const Commands& commands) const {
    const Command* main = nullptr;
    for (const Command& command : commands) {
      const Choice& form = form_of(command, *prompt_);
      if (form.standing) continue;
      if (main != nullptr && !(form.repeats && form_of(*main, *prompt_).repeats)) {
        return Refusal{fmt::format("Only one of these can be ordered now, and line {} already "
                                   "says “{}”. Keep one of them.",
                                   main->line, main->verb),
                       command.line};
      }
      main = &command;
    }
    if (main != nullptr) return std::nullopt;
    return Refusal{fmt::format(
        "{} {}",
        commands.empty() ? "The order is empty." : "A standing order is not an order by itself.",
        offer())};
  }

 private:
  std::string offer() const {
    std::vector<std::string> verbs;
    for (const Choice& choice : prompt_->choices) {
      const std::string verb = quoted_extract(choice.verb);
      if (!choice.standing && !contains(verbs, verb)) verbs.push_back(verb);
    }
    return fmt::format("You can order {}.", list_in_words(verbs, "or"));
  }

  Refusal unknown_verb(Words words) const {
    std::vector<std::string> verbs;
    for (const Verb& verb : glossary_->verbs()) verbs.push_back(verb.verb);
    std::string hint = did_you_mean(words.front().text, verbs);
    if (hint.empty() && words.size() > 1) hint = did_you_mean(phrase_of(words.first(2)), verbs);
    return {fmt::format("{} is not an order.{}", quoted_extract(words.front().text),
                        hint.empty() ? " " + offer() : hint)};
  }

  Refusal verb_not_offered(const std::string& verb) const {
    const auto withheld = std::ranges::find(prompt_->withheld, verb, &Withheld::verb);
    if (withheld != prompt_->withheld.end()) return {withheld->reason};
    return {fmt::format("“{}” cannot be ordered now. {}", verb, offer())};
  }

  /// Narrows the forms a field at a time. A field that was left out is filled in only when the
  /// fields before it leave a single possibility. Returns the complaint if no form fits.
  std::optional<std::string> fit_to_a_form(Command& command, Forms forms) const {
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
      if (command.has(field.name) && command.at(field.name).all) {
        command.arguments[field.name].ids = field.options;
      }
    }
    return std::nullopt;
  }

  static Field union_of(const Forms& forms, std::size_t index) {
    Field open = forms[0]->fields[index];
    open.sorted = false;
    for (const Choice* form : std::span(forms).subspan(1)) {
      for (const std::string& id : form->fields[index].options) {
        if (!contains(open.options, id)) open.options.push_back(id);
      }
    }
    return open;
  }

  std::string missing(const Command& command, const Field& field) const {
    return fmt::format("“{}” needs {}{}.", command.verb,
                       field.lead.empty() ? "" : fmt::format("“{}” and then ", field.lead),
                       accepted_by(field, *glossary_));
  }

  std::string not_offered(const Argument& argument, const Field& field) const {
    std::vector<std::string> strays = argument.ids;
    std::erase_if(strays, [&](const std::string& id) { return contains(field.options, id); });
    if (!argument.ids.empty() && strays.empty()) {
      return fmt::format("{} cannot be named together.",
                         list_in_words(glossary_->names(argument.ids, field.of)));
    }
    return fmt::format("{} is not a choice here. Choose {}.",
                       strays.empty() ? "That" : glossary_->names(strays, field.of).front(),
                       accepted_by(field, *glossary_));
  }

  const Prompt* prompt_;
  const Glossary* glossary_;
  const Explain* explain_;
};

}  // namespace

bool has_blank(std::string_view text) {
  return text.ends_with(' ') || text.find("  ") != std::string_view::npos ||
         text.find(" \n") != std::string_view::npos;
}

Checked<Commands> read_order(std::string_view text, const Prompt& prompt, const Glossary& glossary,
                             const Explain& explain, Blanks blanks) {
  const OrderReader reader(prompt, glossary, explain);
  Commands commands;
  int number = 0;
  std::size_t words_read = 0;
  std::ptrdiff_t special_characters = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    for (const std::string_view part : split(line, ";")) {
      if (part.empty()) continue;
      std::optional<Command> canonical = read_canonical_line(part, prompt, glossary);
      special_characters += canonical ? 0 : std::ranges::count_if(part, begins_special_character);
      if (special_characters > most_special_characters) {
        return Refusal{fmt::format("An order can have at most {} accented or special characters.",
                                   most_special_characters)};
      }
      const std::vector<Word> words = split_words(canonical ? "" : part);
      if (!canonical && words.empty()) continue;
      if (commands.size() == prompt.most_commands) {
        return Refusal{fmt::format("An order can have at most {} commands.", prompt.most_commands),
                       number};
      }
      words_read += words.size();
      if (words_read > most_words)
        return Refusal{fmt::format("An order can have at most {} words.", most_words), number};
      Checked<Command> command =
          canonical
              ? reader.fitted(std::move(*canonical))
              : reader.read_command(words, blanks == Blanks::are_empty_lists && has_blank(part));
      if (!command) return Refusal{command.error().reason, number};
      command->line = number;
      commands.push_back(std::move(*command));
    }
  }
  if (auto refusal = reader.check_makeup(commands)) return std::move(*refusal);
  return commands;
}

std::string write_point(Point point) {
  return fmt::format("{},{}", write_centimetres(point.x), write_centimetres(point.y));
}

std::string write_order(const Commands& commands, const Prompt& prompt) {
  std::string text;
  for (const Command& command : commands) {
    if (!text.empty()) text += '\n';
    text += command.verb;
    for (const Field& field : form_of(command, prompt).fields) {
      if (!command.has(field.name)) continue;
      if (!field.lead.empty()) text += ' ' + field.lead;
      text += ' ' + write_argument(command.at(field.name), field);
    }
  }
  return text;
}

bool same_commands(const Commands& some, const Commands& others) {
  const auto same_argument = [](const auto& one, const auto& other) {
    return one.first == other.first && one.second.number == other.second.number &&
           one.second.point == other.second.point &&
           std::ranges::is_permutation(one.second.ids, other.second.ids);
  };
  return std::ranges::equal(some, others, [&](const Command& one, const Command& other) {
    return one.verb == other.verb &&
           std::ranges::equal(one.arguments, other.arguments, same_argument);
  });
}

std::string refusal_message(const Refusal& refusal, std::string_view text) {
  if (refusal.line == 0) return refusal.reason;
  const std::string_view line = lines_of(text).at(static_cast<std::size_t>(refusal.line - 1));
  return fmt::format("Line {}, {}: {}", refusal.line, quoted_extract(line), refusal.reason);
}

}  // namespace sealed
