#pragma once

#include <optional>
#include <string>

#include "protocol/requests.hpp"
#include "referee/draft.hpp"

// The commands by which people get and lose seats.

namespace sealed {

/// A request for a new game that has been checked against its rules.
struct Founding {
  storage::GameRow charter;
  SharedRuleset ruleset;
  Side side = Side::first;
  std::string name;
  Opponent opponent = Opponent::invite;
  TokenRequest request;
  std::optional<ArmiesKnown> armies_known{};
  std::optional<std::string> kept_for{};
  /// In a rematch, the seat of the game before, whose notices carry on.
  std::optional<Seat> former{};
};

Result<Founding, Error> plan_game(const CreateRequest& request, const SharedRuleset& ruleset);
Answer found_game(Draft& draft, const Founding& founding);

Answer join_game(Draft& draft, const Access& invite, const JoinRequest& request);

/// Notes in the finished game that this side wants a rematch.
Answer agree_rematch(Draft& draft, Side side);
/// The seat that `side` of the finished game has in its rematch.
Founding plan_rematch(const HostedGame& finished, Side side, const TokenRequest& request);
/// Makes the rematch, or takes the seat that is kept in it.
Answer take_rematch_seat(Draft& draft, const Founding& founding);

/// The same for a player whose link will come in its first dispatch. The site can still take it
/// once.
Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding);

/// Ends every token of the seat, and all that they gave out, and answers with a new one.
Answer replace_link(Draft& draft, const Access& access, const TokenRequest& request);
/// The same at the host's word, for a player who has lost the link.
Answer reissue_link(Draft& draft, Side side);
/// Ends the tokens of a seat in a rematch, which its owner can take again from the game before.
void vacate(Draft& draft, Side side);

}  // namespace sealed
