#pragma once

#include "engine/orders/command.hpp"
#include "engine/orders/tokens.hpp"

namespace sealed::prose {

/// A command as far as some words have said it. Where a field takes one name it may have several,
/// which stands for a command for each.
struct Clause {
  const Choice* shape = nullptr;
  Command command{};
  /// Something in it was not understood, or not taken just as it stood.
  bool is_a_guess = false;
  /// The words that were not understood, and the values that no field could take.
  int strangers = 0;
  int left_over = 0;
  /// Its first field is for those who have no other order.
  bool is_for_the_rest = false;
};

/// Whether any form of the verb offers the id in that field.
bool is_offered(const Prompt& prompt, const Choice& shape, const Field& field,
                const std::string& id);

/// Gives each value among the tokens to the open field of `start` that can take it, going by its
/// kind and its lead and hardly by its position. It fails if they have any verb but `verb`, or a
/// word that makes them no command at all, such as "not" or "if".
std::optional<Clause> fill(Clause start, const std::string& verb, Tokens tokens,
                           const Prompt& prompt);

}  // namespace sealed::prose
