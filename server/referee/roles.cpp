#include "referee/roles.hpp"

namespace sealed {

MaybeError check_power(Role role, Power power) {
  const auto up_to = [&](Power most, const char* refusal) -> MaybeError {
    if (power <= most) return std::nullopt;
    return Error{ErrorCode::forbidden, refusal};
  };
  switch (role) {
    case Role::spectator: return up_to(Power::watch, "A spectator can only watch.");
    case Role::umpire:
      return up_to(Power::sit, "That is for a player, and the umpire has no side.");
    case Role::member: return up_to(Power::order, "Only your side's commander can do that.");
    case Role::commander: break;
  }
  return std::nullopt;
}

std::optional<Side> side_of(const Seat& seat) {
  if (!seat.side) return std::nullopt;
  return both_sides.at(static_cast<std::size_t>(*seat.side));
}

Viewer viewer_of(const Seat& seat) {
  if (const auto side = side_of(seat)) return viewer_of(*side);
  return seat.role == Role::umpire ? Viewer::all_seeing : Viewer::spectator;
}

}  // namespace sealed
