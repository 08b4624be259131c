#pragma once

#include <string>
#include <vector>

#include "protocol/error.hpp"

// What the routes for armies answer.

namespace sealed::armies {

/// The tables in a file, as cells.
Answer sheets_in(const std::string& bytes);
/// Of a ReadingRequest, with its questions.
Answer reading_of(const std::string& request);
/// Both steps at once, for a program. With no `sheet`, it is the likeliest.
Answer counters_in(const std::string& bytes, const std::string& sheet,
                   const std::vector<std::string>& own_qualities);

}  // namespace sealed::armies
