#include "engine/orders/canonical_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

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

/// Takes nothing unless they begin with all of it.
bool take_lead(Tokens& tokens, const Field& field) {
  if (tokens.empty() || field.lead.empty()) return !tokens.empty();
  const std::vector<std::string_view> lead = split(field.lead, " ");
  if (tokens.size() < lead.size() || !std::ranges::equal(lead, tokens.first(lead.size())))
    return false;
  tokens = tokens.subspan(lead.size());
  return true;
}

/// A new name is written with hyphens for its spaces.
std::optional<std::string> id_written(std::string_view token, const Field& field,
                                      const Glossary& glossary) {
  if (!is_new_name(token) && glossary.has_id(field.of, token)) return std::string(token);
  if (!field.offers(id_for_new(token))) return std::nullopt;
  const std::vector<Word> words = split_words(token);
  const auto found = glossary.find(field.of, words);
  return found && found->length == words.size() && is_new_name(found->ids.at(0))
             ? std::optional(found->ids[0])
             : std::nullopt;
}

std::optional<Argument> take_argument(Tokens& tokens, const Field& field,
                                      const Glossary& glossary) {
  if (field.kind == FieldKind::number) {
    const std::vector<std::string_view> parts = split(take(tokens), "d");
    const auto number = parts.empty() ? std::nullopt : to_integer(parts[0]);
    const auto sides = field.or_dice && parts.size() == 2 ? to_integer(parts[1]) : std::nullopt;
    if (!number || (parts.size() > 1 && !sides)) return std::nullopt;
    return Argument{.number = number, .sides = sides};
  }
  if (field.kind == FieldKind::name) {
    const std::string id = id_for_new(fmt::format("{}", fmt::join(std::exchange(tokens, {}), " ")));
    return glossary.has_id(field.of, id) ? std::optional(Argument{{id}}) : std::nullopt;
  }
  if (field.kind != FieldKind::one_of && field.kind != FieldKind::several_of) return std::nullopt;
  Argument argument;
  for (bool more = true; more;) {
    std::string_view token = take(tokens);
    more = field.kind == FieldKind::several_of && token.ends_with(',');
    if (more) token.remove_suffix(1);
    auto id = id_written(token, field, glossary);
    if (!id || std::ranges::count(argument.ids, *id) > 0) return std::nullopt;
    argument.ids.push_back(std::move(*id));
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
    const bool is_next = take_lead(tokens, field);
    if (!is_next && field.optional) continue;
    if (!is_next) return std::nullopt;
    std::optional<Argument> argument = take_argument(tokens, field, glossary);
    if (!argument) return std::nullopt;
    command.arguments[field.name] = std::move(*argument);
  }
  return tokens.empty() ? std::optional(std::move(command)) : std::nullopt;
}

}  // namespace sealed
