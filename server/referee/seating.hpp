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

Result<Founding, Error> plan_game(const CreateRequest& request, const SharedRuleset& ruleset);
Answer found_game(Draft& draft, const Founding& founding);

/// Makes the game with both its seats open, and nobody in it.
void found_pairing(Draft& draft, const Founding& founding);

/// Why the seat cannot erase its game, if it cannot. Nobody else may have taken a side.
MaybeError check_cancel(const HostedGame& game, SeatId seat);

/// What the bearer of an invite is shown before accepting it.
Answer invitation_to(storage::Reader& reader, const HostedGame& game, const Access& invite);
Answer join_game(Draft& draft, const Access& invite, const JoinRequest& request);
/// Another invite for a player's opponent, or from an umpire one for each side that is open, or for
/// the one that is named.
Answer invite_again(Draft& draft, SeatId seat, const std::string& side);

/// Ends those invites.
Answer withdraw_invites(Draft& draft, SeatId seat, const std::string& side);

/// Keeps a seat for whoever accepts its invite.
Result<SeatId, Error> open_seat(Draft& draft, Role role, Side side);
/// Adds a fresh invite to an ack that has an open seat as its `member`. An ack is stored, and an
/// invite must not be.
Answer with_invite(Draft& draft, const Answer& ack);
/// The seat leaves the game for good, and its links stop working. It has no name if nobody took it.
void retire(Draft& draft, SeatId seat);
/// The side keeps its orders, and its members unless the computer takes it.
Result<SeatId, Error> replace_commander(Draft& draft, Side side, Successor successor);

/// Notes in the finished game that this side wants a rematch.
Answer agree_rematch(Draft& draft, Side side);
/// The seat that `side` of the finished game has in its rematch.
Founding plan_rematch(const HostedGame& finished, Side side, const SharedRuleset& ruleset,
                      const RematchRequest& request);
/// Makes the rematch, or takes the seat that is kept in it. `access` is to the game before.
Answer take_rematch_seat(Draft& draft, const Founding& founding, const Access& access);

/// The same for a player whose link will come in its first dispatch. The site can still take it
/// once.
Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding);

/// Ends every token of the seat, and all that they gave out, and answers with a new one.
Answer replace_link(Draft& draft, const Access& access, const TokenRequest& request);
/// The same at the host's word, for a player who has lost the link.
Answer reissue_link(Draft& draft, SeatId seat);
/// Ends the tokens of a seat in a rematch, which its owner can take again from the game before.
void vacate(Draft& draft, Side side);

}  // namespace sealed
