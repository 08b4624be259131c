#pragma once

#include <optional>
#include <string>

#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

// Making a game.

namespace sealed {

/// A request for a new game that has been checked against its rules.
struct Founding {
  storage::GameRow charter;
  SharedRuleset ruleset;
  /// Empty for an umpire.
  std::optional<Side> side;
  std::string name;
  Opponent opponent = Opponent::invite;
  TokenRequest request;
  std::optional<ArmiesKnown> armies_known{};
  std::optional<std::string> kept_for{};
  /// In a rematch, the seat of the game before, whose notices carry on.
  std::optional<Seat> former{};
  bool listed = false;
  std::optional<Level> level{};
};

std::string new_game_id();
/// A practice game's follows from its seed.
std::string new_secret(const std::optional<std::string>& seed, std::string_view purpose);

Result<Founding, Error> plan_game(const CreateRequest& request, const SharedRuleset& ruleset);
Result<Seated, Error> found_game(Draft& draft, const Founding& founding);

/// The same with no token, for a game that does not exist yet.
void seat_founder(Draft& draft, const Founding& founding);
/// Makes the game with both its seats open, and nobody in it.
void found_pairing(Draft& draft, const Founding& founding);

/// Why the seat cannot erase its game, if it cannot. Nobody else may have taken a side.
MaybeError check_cancel(const HostedGame& game, SeatId seat);

}  // namespace sealed
