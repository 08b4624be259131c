#pragma once

#include <string>

#include "engine/computer/players.hpp"

namespace sealed {

/// A command that fits one of the prompt's forms, though the rules may yet forbid it.
std::string any_command(const Prompt& prompt, const Glossary& glossary, Random& random);

/// Gives legal orders that a game's own random player may never think of, such as handing a battle
/// over or correcting a result.
Player whimsical_player();

/// The order as a careless player might type it: with words added, dropped, doubled, swapped or cut
/// off. It may or may not mean what it did.
std::string sloppy(const std::string& order, const Glossary& glossary, Random& random);

}  // namespace sealed
