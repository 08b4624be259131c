#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "engine/orders/prompt.hpp"

namespace sealed {

/// What the parser asks of the game. A command's names are real, but any of its fields may be
/// missing.
struct Counsel {
  /// The rule that keeps a command out of the prompt, if the game can say it better than "that is
  /// not a choice".
  std::function<std::optional<std::string>(const Command&)> explain = [](const Command&) {
    return std::nullopt;
  };
  /// Those whom a name in a list stands for, as a group's does.
  std::function<std::vector<std::string>(const Command&, const std::string& id)> members_of =
      [](const Command&, const std::string& id) { return std::vector{id}; };
};

/// Release 1.0 took "halt the the" for an order to nobody, and stored it as "halt ", with a blank
/// for the list. So in stored text, and there alone, a blank is an empty list.
enum class Wording : std::uint8_t { typed, stored };

/// Whether canonical text has such a blank.
bool has_blank(std::string_view text);

/// The one parser of every game's orders. Each command that it returns fits a form in the prompt
/// and has all that form's required fields.
Checked<Commands> read_order(std::string_view text, const Prompt& prompt, const Glossary& glossary,
                             const Counsel& counsel, Wording wording = Wording::typed);

/// "120,45.5", in centimetres.
std::string write_point(Point point);

/// "12" or "2d6".
std::string write_number(const Argument& argument);

/// The canonical text of commands that fit the prompt. Reading it gives the same commands.
std::string write_order(const Commands& commands, const Prompt& prompt);

/// Whether they are the same but for the sequence of the names in a list.
bool same_commands(const Commands& some, const Commands& others);

/// The refusal as a player reads it, with the line of `text` that it is about.
std::string refusal_message(const Refusal& refusal, std::string_view text);

}  // namespace sealed
