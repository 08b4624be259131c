#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/orders/glossary.hpp"

namespace sealed::post {

/// What a word, or a name of several, could be in an order.
enum class Part : std::uint8_t {
  verb,        ///< of the game, or of a seat
  slip,        ///< nearly a verb
  bidding,     ///< one that a general might use and the game does not, such as "attack"
  thing,       ///< a name, something like one, a square, a point or "all"
  plain_name,  ///< a name that is an everyday word too, such as Hill or French
  kit,         ///< what armies have, though no order names it so: "guns", "the rest"
  number,
  lead,     ///< such as "to" or "at"
  joint,    ///< a comma, "and" or the like
  filler,   ///< such as "please" or "the"
  hedge,    ///< such as "perhaps" or "no"
  regret,   ///< takes something back, as "instead" or "scratch" does
  frame,    ///< makes what follows somebody else's deed, or an old one: "you", "was"
  chatter,  ///< a sign of small talk, such as "nice" or "what"
  other,
};

struct Token {
  Part part = Part::other;
  /// Its first word.
  std::string text;
  /// For a slip, the verb that it is nearly. An everyday word may be near one too.
  std::string nearly{};
  /// It is only something like a name.
  bool is_a_guess = false;
};

std::vector<Token> tokens_of(Words words, const Glossary& glossary);

}  // namespace sealed::post
