#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/orders/line_reader.hpp"
#include "engine/orders/order_text.hpp"

namespace sealed {

/// Reads the words of one command, which begin with its verb, and fits it to a form in the prompt.
class CommandReader {
 public:
  CommandReader(const Prompt& prompt, const Glossary& glossary, const Counsel& counsel,
                Reasons reasons)
      : prompt_(&prompt), glossary_(&glossary), counsel_(&counsel), reasons_(reasons) {}

  Checked<Command> read(Words words, bool with_empty_list = false) const;
  Checked<Command> fitted(Command command) const;

  /// Such as: You can order “move” or “hold”.
  std::string offer() const;

 private:
  using Forms = std::vector<const Choice*>;

  Forms forms_of(std::string_view verb) const;
  Refusal unknown_verb(Words words) const;
  Refusal verb_not_offered(const std::string& verb) const;
  std::optional<std::string> fit_to_a_form(Command& command, Forms forms) const;
  std::optional<std::string> leave_out(Command& command, const Field& field) const;
  std::string missing(const Command& command, const Field& field) const;
  std::string not_offered(const Argument& argument, const Field& field) const;

  const Prompt* prompt_;
  const Glossary* glossary_;
  const Counsel* counsel_;
  Reasons reasons_;
};

bool fits(const Argument& argument, const Field& field);

/// Throws unless the command fits one.
const Choice& form_of(const Command& command, const Prompt& prompt);

/// An order is one command, or any number that repeat, with any standing orders beside.
inline bool go_together(const Choice& one, const Choice& other) {
  return one.standing || other.standing || (one.repeats && other.repeats);
}

/// The command as a player would write it.
std::string in_names(const Command& command, const Choice& shape, const Glossary& glossary);

}  // namespace sealed
