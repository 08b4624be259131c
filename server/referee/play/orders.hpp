#pragma once

#include "engine/match/desk.hpp"
#include "protocol/requests.hpp"
#include "referee/game/draft.hpp"

// Giving orders and results, resigning and keeping notes. Each either refuses, or changes the draft
// and says so.

namespace sealed {

/// The number of the seat's next decision, or 0 before the start.
int step_of(const HostedGame& game, SeatId seat);

/// Why the seat cannot now give an order for `step`, if it cannot.
MaybeError check_step(const HostedGame& game, SeatId seat, int step);

/// For making out whatever the seat may write now.
Desk desk_of(const HostedGame& game, SeatId seat);

/// The read-back that waits for the seat's yes, or null. Any order of the seat's ends it.
const ReadBack* read_back_of(const HostedGame& game, SeatId seat);
void drop_read_back(HostedGame& game, SeatId seat);

/// The order as it would be understood.
Result<Understood, Error> preview(const HostedGame& game, SeatId seat,
                                  const PreviewRequest& request);

/// `read_to` is the last line of the log that the player had seen, if not the latest.
Acked perform(Draft& draft, SeatId seat, const OrderRequest& request,
              std::optional<int> read_to = {});
Acked perform(Draft& draft, SeatId seat, const UnsealRequest& request);
Acked perform(Draft& draft, SeatId seat, const WithdrawRequest& request);
Acked perform(Draft& draft, SeatId seat, const ResignRequest& request);
Acked perform(Draft& draft, SeatId seat, const Notes& notes);
Notes notes_of(storage::Reader& reader, const HostedGame& game, SeatId seat);

}  // namespace sealed
