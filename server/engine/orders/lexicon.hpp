#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/orders/words.hpp"

// All the English that the parser knows. Any other word is the game's own, or a stranger.

namespace sealed::prose {

enum class Role : std::uint8_t {
  stranger,
  name,
  filler,
  courtesy,
  joint,      ///< parts two names or two clauses
  lead,       ///< stands before a value
  motion,     ///< a verb that says no more than "to" does
  all,        ///< "everyone", or "the army"
  rest,       ///< "everyone else"
  men,        ///< all that somebody has with him
  troops,     ///< a kind of them, or a deed of war
  except,     ///< takes from a list
  regret,     ///< takes back what was said
  hedge,      ///< "perhaps"
  condition,  ///< "if"
  denial,     ///< "not", or whatever makes it another's deed or an old one
};

struct Sense {
  Role role = Role::stranger;
  /// How many words it took. It is 0 for a stranger.
  std::size_t length = 0;
  /// For a lead, the one that a field would have.
  std::string lead{};
};

/// That of the longest phrase with which the words begin.
Sense sense_at(Words words);

/// The verbs, of those that games have, for which the phrase is a common name.
std::vector<std::string> verbs_called(Words phrase);

/// The word, and what it may be a form of: "marches", "moving" or "digging".
std::vector<std::string> stems_of(const std::string& word);

}  // namespace sealed::prose
