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
  /// The same for the words that would follow the verb of `shape`.
  Checked<Command> read_as(const Choice& shape, Words fields) const;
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

}  // namespace sealed
