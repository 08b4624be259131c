#pragma once

#include <cstdint>

#include "engine/orders/command.hpp"
#include "engine/orders/glossary.hpp"
#include "engine/orders/prompt.hpp"
#include "engine/orders/words.hpp"

namespace sealed {

/// A good reason can be slow to find, so one that nobody will read is left blank.
enum class Reasons : std::uint8_t { wanted, unwanted };

/// Reads the words that follow a verb into the fields of `shape`. Names are looked up in the whole
/// glossary and fields may be missing: whether the result is on offer is the caller's question.
Checked<Command> read_fields(Words words, const Choice& shape, const Glossary& glossary,
                             Reasons reasons);

/// "12" or "12.5" centimetres, in millimetres.
std::optional<int> millimetres(std::string_view number);

}  // namespace sealed
