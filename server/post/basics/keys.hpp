#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/rows.hpp"

namespace sealed::post {

/// The first line of every mail begins with this, and the last has its key. That is how a reply
/// that brings our mail back with no quotation marks is told from what the player wrote.
inline constexpr std::string_view letterhead = "[Sealed Orders]";

/// The key of one kind that a letter carries, if it shows the game after so many events.
std::string key_for(const storage::LetterRow& letter, storage::KeyKind kind, int events);

/// The seat token in a letter's link to a game.
std::string token_for(const storage::LetterRow& letter, const storage::SeatRow& seat);

/// All that look like keys, in order.
std::vector<std::string> keys_in(std::string_view text);

/// The text with nothing in it that looks like a key. An opponent who could get a key of their own
/// into a dispatch might be sent the reply's receipt. Nor has it the mark of a form's line, with
/// which one could put an order into a reply that quotes him.
std::string without_keys(std::string text);

}  // namespace sealed::post
