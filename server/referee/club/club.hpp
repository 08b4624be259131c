#pragma once

#include <string>
#include "protocol/home.hpp"
#include "referee/seats/founding.hpp"

namespace sealed {

/// It reads many games, and any thread may call it with a reader of its own.
Club club_page(storage::Reader& reader, const Catalogue& catalogue, std::string name);

std::vector<ClubMember> members_of_the_club(storage::Reader& reader);

/// Makes a listed game whose seats wait in two members' homes. Each must still accept.
Answer pair_members(Draft& draft, const Founding& founding, const PairingRequest& request);

}  // namespace sealed
