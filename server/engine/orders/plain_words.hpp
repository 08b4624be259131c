#pragma once

#include <string_view>
#include <vector>

#include "engine/orders/words.hpp"

namespace sealed {

/// The words of a line, less any bullet or number in front.
std::vector<Word> words_of_list_item(std::string_view line);

// Clears away what people put round an order. A line is read as it was written first, and this is
// tried only if that fails, so it changes the meaning of nothing.

/// The words of a line, with an arrow as "to". Gone are its bullet or its number in a list, and any
/// figures or squares in brackets, as in "Hale’s (12)".
std::vector<Word> plain_words_of(std::string_view line);

/// Less "Please", "I would like to", "thanks" and the like, at either end.
Words without_courtesies(Words words);

}  // namespace sealed
