#pragma once

#include <string>
#include <string_view>

#include "engine/orders/command.hpp"
#include "games/campaign/definition.hpp"
#include "games/campaign/text/ruling_words.hpp"

namespace sealed::campaign {

struct RulingAsRead : Effect {
  /// Canonical.
  std::string text;
};

/// Reads one line with the `umpires_words`. It needs no game, so a file's events are read with it
/// too.
Checked<RulingAsRead> read_ruling(std::string_view line, const Setting& setting,
                                  const Glossary& words);

struct NewName {
  Side side = Side::first;
  std::string name;
};

/// That of the counter that a line adds, even if the rest of the line cannot yet be read.
std::optional<NewName> addition_in(std::string_view line, const Setting& setting,
                                   const Glossary& words);

}  // namespace sealed::campaign
