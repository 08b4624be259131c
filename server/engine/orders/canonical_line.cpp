#include "engine/orders/canonical_line.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace sealed {
namespace {

using Tokens = std::span<const std::string_view>;

/// A list longer than this is read by the forgiving reader, within its limit on words.
constexpr std::size_t most_tokens = 1000;

std::string_view take(Tokens& tokens) {
  if (tokens.empty()) return {};
  const std::string_view first = tokens.front();
  tokens = tokens.subspan(1);
  return first;
}

std::optional<Argument> take_argument(Tokens& tokens, const Field& field,
                                      const Glossary& glossary) {
  if (field.kind == FieldKind::number) {
    const auto number = to_integer(take(tokens));
    return number ? std::optional(Argument{.number = number}) : std::nullopt;
  }
  if (field.kind != FieldKind::one_of && field.kind != FieldKind::several_of) return std::nullopt;
  Argument argument;
  for (bool more = true; more;) {
    std::string_view id = take(tokens);
    more = field.kind == FieldKind::several_of && id.ends_with(',');
    if (more) id.remove_suffix(1);
    if (!glossary.has_id(field.of, id) || std::ranges::count(argument.ids, id) > 0)
      return std::nullopt;
    argument.ids.emplace_back(id);
  }
  return argument;
}

/// The longest that fits, since "hold fire" begins with "hold".
const Choice* form_beginning(std::string_view line, const Prompt& prompt) {
  const Choice* longest = nullptr;
  for (const Choice& form : prompt.choices) {
    const std::size_t end = form.verb.size();
    const bool begins = line.starts_with(form.verb) && (line.size() == end || line[end] == ' ');
    if (begins && (longest == nullptr || end > longest->verb.size())) longest = &form;
  }
  return longest;
}

}  // namespace

std::optional<Command> read_canonical_line(std::string_view line, const Prompt& prompt,
                                           const Glossary& glossary) {
  const Choice* form = form_beginning(line, prompt);
  if (form == nullptr) return std::nullopt;
  const std::vector<std::string_view> all = split(line.substr(form->verb.size()), " ");
  if (all.size() > most_tokens) return std::nullopt;
  Tokens tokens = Tokens(all).subspan(1);
  Command command{form->verb};
  for (const Field& field : form->fields) {
    const bool is_next = !tokens.empty() && (field.lead.empty() || tokens.front() == field.lead);
    if (!is_next && field.optional) continue;
    if (!is_next) return std::nullopt;
    if (!field.lead.empty()) take(tokens);
    std::optional<Argument> argument = take_argument(tokens, field, glossary);
    if (!argument) return std::nullopt;
    command.arguments[field.name] = std::move(*argument);
  }
  return tokens.empty() ? std::optional(std::move(command)) : std::nullopt;
}

}  // namespace sealed
