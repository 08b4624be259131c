#pragma once

#include "protocol/requests.hpp"
#include "referee/draft.hpp"

// What a seat can do in its game. Each either refuses, or changes the draft and says so.

namespace sealed {

/// Why `side` cannot now give an order for `step`, if it cannot.
MaybeError check_step(const HostedGame& game, Side side, int step);

/// The order as it would be understood.
Answer preview(const HostedGame& game, Side side, const PreviewRequest& request);

/// `read_to` is the last line of the log that the player had seen, if not the latest.
Answer perform(Draft& draft, Side side, const OrderRequest& request,
               std::optional<int> read_to = {});
Answer perform(Draft& draft, Side side, const UnsealRequest& request);
Answer perform(Draft& draft, Side side, const WithdrawRequest& request);
Answer perform(Draft& draft, Side side, const ResignRequest& request);
Answer perform(Draft& draft, Side side, const ChatRequest& request);
Answer perform(Draft& draft, Side side, const OfferRequest& request);
Answer perform(Draft& draft, Side side, const ClockRequest& request);
Answer perform(Draft& draft, Side side, const Notes& notes);

Notes notes_of(storage::Reader& reader, const HostedGame& game, Side side);

}  // namespace sealed
