#include "engine/orders/order_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/command_reader.hpp"
#include "engine/orders/prose.hpp"

namespace sealed {
namespace {

std::string write_centimetres(int millimetres) {
  const int tenths = millimetres % 10;
  return fmt::format("{}{}", millimetres / 10, tenths == 0 ? "" : fmt::format(".{}", tenths));
}

std::string write_argument(const Argument& argument, const Field& field) {
  if (argument.number) return write_number(argument);
  if (argument.point) return write_point(*argument.point);
  if (field.kind == FieldKind::name) return name_in(argument.ids.at(0));
  if (field.verbatim || argument.ids.size() == 1) {
    std::vector<std::string> ids = argument.ids;
    for (std::string& id : ids) {
      if (is_new_name(id)) id = replaced(name_in(id), " ", "-");
    }
    return fmt::format("{}", fmt::join(ids, ", "));
  }
  if (argument.ids.size() > 1 && argument.ids.size() == field.options.size()) return "all";
  std::string text;
  for (const std::string& id : field.options) {
    if (std::ranges::count(argument.ids, id) > 0) text.append(text.empty() ? "" : ", ").append(id);
  }
  return text;
}

}  // namespace

bool has_blank(std::string_view text) {
  return text.ends_with(' ') || text.find("  ") != std::string_view::npos ||
         text.find(" \n") != std::string_view::npos;
}

Checked<Commands> read_order(std::string_view text, const Prompt& prompt, const Glossary& glossary,
                             const Counsel& counsel, Wording wording) {
  const std::vector<ProseLine> lines = prose_of(text);
  const Hearing hearing{&prompt, &glossary, counsel, wording};
  Reading reading = read_prose(lines, hearing);
  if (reading.doubts.empty() && !reading.commands.empty()) return std::move(reading.commands);
  if (reading.doubts.empty())
    return Refusal{"The order is empty. " + hearing.reader(Reasons::wanted).offer()};
  const Doubt& doubt = reading.doubts.front();
  if (doubt.kind == Doubt::Kind::fault) return Refusal{doubt.reason, doubt.line};
  // A line that begins with its verb was meant to be exact, so it is told where it is not.
  const std::string& line = lines.at(static_cast<std::size_t>(doubt.line - 1)).text;
  if (!doubt.choice.empty())
    return Refusal{doubt.choice + " Begin it with the one that you mean.", doubt.line};
  const std::string& said =
      line.find(';') == std::string::npos && glossary.find_verb(split_words(line)) ? line
                                                                                   : doubt.typed;
  const bool has_a_verb = glossary.find_verb(split_words(said)).has_value();
  std::string reason = hearing.reason_against(said);
  if (doubt.kind == Doubt::Kind::guess && !has_a_verb &&
      reason.find("Did you mean") == std::string::npos)
    reason = fmt::format("That is not plain enough to be sure of. Did you mean {}?", doubt.reason);
  if (doubt.kind == Doubt::Kind::left_out && !doubt.reason.empty() &&
      (!has_a_verb || reason.empty()))
    reason = doubt.reason;
  return Refusal{reason.empty() ? doubt.in_words() : reason, doubt.line};
}

std::string write_point(Point point) {
  return fmt::format("{},{}", write_centimetres(point.x), write_centimetres(point.y));
}

std::string write_number(const Argument& argument) {
  const int number = argument.number.value();
  return argument.sides ? fmt::format("{}d{}", number, *argument.sides) : std::to_string(number);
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
           one.second.sides == other.second.sides && one.second.point == other.second.point &&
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
