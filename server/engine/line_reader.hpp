#pragma once

#include "engine/command.hpp"
#include "engine/glossary.hpp"
#include "engine/prompt.hpp"
#include "engine/words.hpp"

namespace sealed {

/// Reads the words that follow a verb into the fields of `shape`. Names are looked up in the whole
/// glossary and fields may be missing: whether the result is on offer is the caller's question.
Checked<Command> read_fields(Words words, const Choice& shape, const Glossary& glossary);

}  // namespace sealed
