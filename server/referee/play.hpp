#pragma once

#include "protocol/requests.hpp"
#include "referee/draft.hpp"

// What a seat can do in its game. Each either refuses, or changes the draft and says so.

namespace sealed {

/// Why `side` cannot now give an order for `step`, if it cannot.
MaybeError check_step(const HostedGame& game, Side side, int step);

/// The order as it would be understood.
Answer preview(const HostedGame& game, Side side, const PreviewRequest& request);

/// What it takes to make each request.
template <class Request>
inline constexpr Power power_for = Power::command;
template <>
inline constexpr Power power_for<OrderRequest> = Power::order;
template <>
inline constexpr Power power_for<UnsealRequest> = Power::order;
template <>
inline constexpr Power power_for<WithdrawRequest> = Power::order;
template <>
inline constexpr Power power_for<ChatRequest> = Power::sit;
template <>
inline constexpr Power power_for<Notes> = Power::sit;

/// `read_to` is the last line of the log that the player had seen, if not the latest.
Answer perform(Draft& draft, SeatId seat, const OrderRequest& request,
               std::optional<int> read_to = {});
Answer perform(Draft& draft, SeatId seat, const UnsealRequest& request);
Answer perform(Draft& draft, SeatId seat, const WithdrawRequest& request);
Answer perform(Draft& draft, SeatId seat, const ResignRequest& request);
Answer perform(Draft& draft, SeatId seat, const ChatRequest& request);
Answer perform(Draft& draft, SeatId seat, const OfferRequest& request);
Answer perform(Draft& draft, SeatId seat, const ClockRequest& request);
Answer perform(Draft& draft, SeatId seat, const Notes& notes);

Notes notes_of(storage::Reader& reader, const HostedGame& game, SeatId seat);

}  // namespace sealed
