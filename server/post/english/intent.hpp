#pragma once

#include <cstdint>
#include <string>

#include "post/english/instructions.hpp"
#include "post/reading/incoming.hpp"

namespace sealed::post {

enum class Resigning : std::uint8_t {
  no,
  perhaps,  ///< it speaks of resigning, so the writer is to be asked
  yes,      ///< it says "resign" and nothing else
};

/// What a reply asks for, cut down to a size that is quick to act on.
struct Intent {
  /// They have a resignation in them only if `resigning` is yes, and then nothing else.
  Checked<Instructions> instructions;
  Resigning resigning = Resigning::no;
  /// A line asks for no more mail, which holds even if the rest is refused.
  bool stops = false;
  /// As an answer to a request to confirm an address, it is a no.
  bool declines = false;
};

/// As an answer to a request to confirm an address, it is a no.
bool declines(const Incoming& mail);

/// It may be slow, and any thread may call it. `player` is the name in the seat.
Intent intent_of(const Incoming& mail, const Glossary& glossary, const std::string& player);

}  // namespace sealed::post
