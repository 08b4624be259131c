#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

namespace sealed {

// How a team comes by its side's one order. Each member who has groups seals a part, and the rest
// of the team share another. The match is given nothing until they can be put together, so it has
// nothing to give away. The commander may order anybody's counters, and a member's own part takes
// the place of that. A side with no such members has one part, which is its whole order.
// Where a side has several headquarters, all this is true of each, and only the commander's is
// shared: parts carry no fog.

/// What the seat knows, with prompts and checks for its own share. The umpire has the fog lifted,
/// except at the table, where results are written as a side would.
std::shared_ptr<const Perspective> perspective_of(const HostedGame& game, SeatId seat);

/// The seat can give an order now.
bool is_asked(const HostedGame& game, SeatId seat);
/// Its side cannot go on without one from it, or from somebody who shares its part.
bool is_awaited(const HostedGame& game, SeatId seat);

/// The part that the seat would replace, if there is one.
std::optional<Part> part_of(const HostedGame& game, SeatId seat);

/// What the sender should know of the team, or why the order cannot go with theirs.
Checked<std::vector<std::string>> notes_on_part(const HostedGame& game, SeatId seat,
                                                const Order& order);

/// The rules' remarks on the seat's order. The warnings are of what the whole side would then do.
Remarks remarks_on_part(const HostedGame& game, SeatId seat, const Order& order);

/// `order` was checked with `perspective_of`.
MaybeError seal_part(Draft& draft, SeatId seat, Order order, const OrderRequest& request);
MaybeError unseal_part(Draft& draft, SeatId seat);

/// What the computer would order in the seat's place, as far as it goes with the team's parts.
std::string suggestion_for(const HostedGame& game, SeatId seat, Random& random);

/// The seats whose troops the side has on the sheet, the commander first. There is at least one.
std::vector<SeatId> seats_on_sheet(const HostedGame& game, Side side, const BattleSheet& sheet);

/// What each side would give for a default: the parts that are in, or with none "".
ByHeadquarters<std::string> parts_so_far(const HostedGame& game);
/// Seals that, or else the side's default, at somebody's word.
void seal_default(Draft& draft, Headquarters hq, SeatId by);

/// Whether this canonical text is what would be sealed for the side, if its order carried on.
bool is_the_lasting_order(const Match& match, Headquarters hq, const std::string& text);

/// Makes an order that is sealed for the whole side, such as a lasting one, the commander's part.
void share_sealed_order(HostedGame& game, Headquarters hq);

/// After `changed` has joined the side, left it or been given other groups. It never seals a side,
/// and leaves a sealed one with the order that it has.
void share_again(Draft& draft, Headquarters hq, SeatId changed);

/// After a ruling, which has unsealed the side if there is a `reason`. Each part that can no longer
/// be carried out goes back to its owner, and the side is told of any that now does something
/// else. Returns the first reason, or "".
std::string return_illegal_parts(Draft& draft, Headquarters hq, const Order* sealed,
                                 const std::string& reason);

std::optional<ReturnedOrder> returned_to(const HostedGame& game, SeatId seat);

}  // namespace sealed
