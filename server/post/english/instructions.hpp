#pragma once

#include <string>
#include <vector>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "post/english/phrases.hpp"
#include "post/reading/own_words.hpp"

namespace sealed::post {

struct Instructions {
  /// Order text, or empty if there is none.
  std::string order;
  std::vector<SeatCommand> commands;
  /// Talk and signatures, for the receipt to own up to.
  std::vector<std::string> passed_over;
};

/// Sorts what a player typed. Any line that may be a mistyped order refuses the whole, so that
/// half a sheet is never sealed. `names` are what the player might sign with.
Checked<Instructions> read_instructions(const std::vector<TypedLine>& lines,
                                        const Glossary& glossary,
                                        const std::vector<std::string>& names);

}  // namespace sealed::post
