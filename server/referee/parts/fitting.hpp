#pragma once

#include "referee/parts/parts.hpp"

// How one part goes with the rest of a team's.

namespace sealed {

void drop_part(HostedGame& game, SeatId keeper);
void put_part(HostedGame& game, Part part);
Part part_for(const HostedGame& game, SeatId seat, const Order& order);
/// Ordering nothing always goes with the others' parts.
std::optional<Refusal> check_against_others(const HostedGame& game, const Part& part);
/// Puts each part into words again, since one may have taken the place of some of another.
void describe_parts(HostedGame& game, Headquarters hq);

}  // namespace sealed
