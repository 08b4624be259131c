#include "referee/game/roles.hpp"
#include <algorithm>
#include "base/text.hpp"

namespace sealed {

MaybeError check_power(Role role, Power power) {
  const auto has = [&](std::initializer_list<Power> powers) {
    return power == Power::watch || std::ranges::count(powers, power) > 0;
  };
  const auto refusal = [&](const char* reason) {
    return Error{ErrorCode::forbidden,
                 power == Power::rule ? "Only an umpire can do that." : reason};
  };
  switch (role) {
    case Role::spectator:
    case Role::former:
      if (has({})) break;
      return Error{ErrorCode::forbidden, "A spectator can only watch."};
    case Role::umpire:
      if (has({Power::sit, Power::enter, Power::manage, Power::rule})) break;
      return refusal("That is for a player, and the umpire has no side.");
    case Role::member:
      if (has({Power::sit, Power::order, Power::enter})) break;
      return refusal("Only your side's commander can do that.");
    case Role::commander:
      if (power == Power::rule) return refusal("");
  }
  return std::nullopt;
}

Remit::Groups groups_of(const Seat& seat) {
  Remit::Groups groups;
  for (const std::string_view id : split(seat.formations, " ")) {
    if (!id.empty()) groups.emplace_back(id);
  }
  return groups;
}

std::optional<Side> side_of(const Seat& seat) {
  if (!seat.side) return std::nullopt;
  return both_sides.at(static_cast<std::size_t>(*seat.side));
}

std::optional<Headquarters> headquarters_of(const Seat& seat) {
  const auto side = side_of(seat);
  return side ? std::optional(headquarters_at(*side, seat.rank)) : std::nullopt;
}

Viewer viewer_of(const Seat& seat) {
  if (const auto hq = headquarters_of(seat)) return viewer_of(*hq);
  return seat.role == Role::umpire ? Viewer::all_seeing : Viewer::spectator;
}

}  // namespace sealed
