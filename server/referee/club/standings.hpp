#pragma once

#include <vector>

#include "protocol/home.hpp"
#include "storage/reader.hpp"

namespace sealed {

/// Elo's ratings from the listed games that count, with the best first.
std::vector<ClubStanding> standings_of(storage::Reader& reader);

}  // namespace sealed
