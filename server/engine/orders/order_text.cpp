#include "engine/orders/order_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "engine/orders/canonical_line.hpp"
#include "engine/orders/command_reader.hpp"
#include "engine/orders/rephrasing.hpp"

namespace sealed {
namespace {

// These two are for the lines that are not canonical, which are slow to read.
constexpr std::size_t most_words = 3000;
/// Folding one of these to plain letters takes a hundred times as long as reading a plain one.
constexpr std::ptrdiff_t most_special_characters = 2000;

bool begins_special_character(char byte) { return static_cast<unsigned char>(byte) >= 0xC0; }

std::string write_centimetres(int millimetres) {
  const int tenths = millimetres % 10;
  return fmt::format("{}{}", millimetres / 10, tenths == 0 ? "" : fmt::format(".{}", tenths));
}

std::string write_argument(const Argument& argument, const Field& field) {
  if (argument.number) return std::to_string(*argument.number);
  if (argument.point) return write_point(*argument.point);
  if (field.verbatim || argument.ids.size() == 1)
    return fmt::format("{}", fmt::join(argument.ids, ", "));
  if (argument.ids.size() > 1 && argument.ids.size() == field.options.size()) return "all";
  std::string text;
  for (const std::string& id : field.options) {
    if (std::ranges::count(argument.ids, id) > 0) text.append(text.empty() ? "" : ", ").append(id);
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

/// An order is one command, or any number that repeat, with any standing orders beside.
std::optional<Refusal> check_makeup(const Commands& commands, const Prompt& prompt,
                                    const CommandReader& reader) {
  const Command* main = nullptr;
  for (const Command& command : commands) {
    const Choice& form = form_of(command, prompt);
    if (form.standing) continue;
    if (main != nullptr && !(form.repeats && form_of(*main, prompt).repeats)) {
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
      reader.offer())};
}

Checked<Commands> as_list(Checked<Command> command) {
  if (!command) return command.error();
  return Commands{std::move(*command)};
}

}  // namespace

bool has_blank(std::string_view text) {
  return text.ends_with(' ') || text.find("  ") != std::string_view::npos ||
         text.find(" \n") != std::string_view::npos;
}

Checked<Commands> read_order(std::string_view text, const Prompt& prompt, const Glossary& glossary,
                             const Counsel& counsel, Wording wording) {
  const CommandReader reader(prompt, glossary, counsel, Reasons::wanted);
  const CommandReader quiet(prompt, glossary, counsel, Reasons::unwanted);
  const bool is_one_line = std::ranges::count_if(split(text, "\r\n;"), [](std::string_view part) {
                             return part.find_first_not_of(' ') != std::string_view::npos;
                           }) == 1;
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
      words_read += words.size();
      if (words_read > most_words)
        return Refusal{fmt::format("An order can have at most {} words.", most_words), number};
      Checked<Commands> read =
          as_list(canonical ? reader.fitted(std::move(*canonical))
                            : quiet.read(words, wording == Wording::stored && has_blank(part)));
      if (!read && !words.empty())
        read = read_rephrased(part, is_one_line, prompt, glossary, counsel);
      if (!read) return Refusal{read.error().reason, number};
      for (Command& command : *read) commands.emplace_back(std::move(command)).line = number;
      if (commands.size() > prompt.most_commands) {
        return Refusal{fmt::format("An order can have at most {} commands.", prompt.most_commands),
                       number};
      }
    }
  }
  if (auto refusal = check_makeup(commands, prompt, reader)) return std::move(*refusal);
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
