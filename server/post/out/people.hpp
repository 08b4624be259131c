#pragma once

#include <string>
#include "post/out/letters.hpp"

namespace sealed::post {

// The parts of a letter that are for a team, or for an umpire.

/// Who commands what, and who has sealed what. It adds nothing for a player alone.
void add_team(Page& page, const SeatPapers& papers);

std::string umpires_subject(const SeatPapers& papers);
std::string umpires_headline(const SeatPapers& papers);
/// Each side's deadline, sealed order and team.
void add_sides(Page& page, const SeatPapers& papers);
/// Each side's forces, as its own dispatch has them.
void add_armies(Page& page, const SeatPapers& papers);
void add_umpires_commands(Page& page, const SeatPapers& papers);

}  // namespace sealed::post
