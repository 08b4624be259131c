#pragma once

#include "protocol/requests.hpp"
#include "referee/draft.hpp"

// What a seat can do in its game. Each either refuses, or changes the draft and says so.

namespace sealed {

MaybeError check_playing(const HostedGame& game);

/// The number of the seat's next decision, or 0 before the start.
int step_of(const HostedGame& game, SeatId seat);

/// Why the seat cannot now give an order for `step`, if it cannot.
MaybeError check_step(const HostedGame& game, SeatId seat, int step);

/// The error for an order or a ruling with this text.
Error illegal(const Refusal& refusal, std::string_view text);

/// The order as it would be understood.
Answer preview(const HostedGame& game, SeatId seat, const PreviewRequest& request);

/// What it takes to make each request.
template <class Request>
inline constexpr Power power_for = Power::command;
template <>
inline constexpr Power power_for<OrderRequest> = Power::enter;
template <>
inline constexpr Power power_for<UnsealRequest> = Power::order;
template <>
inline constexpr Power power_for<WithdrawRequest> = Power::order;
template <>
inline constexpr Power power_for<ChatRequest> = Power::sit;
template <>
inline constexpr Power power_for<Notes> = Power::sit;
template <>
inline constexpr Power power_for<OfferRequest> = Power::manage;
template <>
inline constexpr Power power_for<ClockRequest> = Power::manage;
template <>
inline constexpr Power power_for<RewindRequest> = Power::rule;
template <>
inline constexpr Power power_for<RulingRequest> = Power::rule;
template <>
inline constexpr Power power_for<HandOverRequest> = Power::rule;

/// `read_to` is the last line of the log that the player had seen, if not the latest.
Answer perform(Draft& draft, SeatId seat, const OrderRequest& request,
               std::optional<int> read_to = {});
Answer perform(Draft& draft, SeatId seat, const UnsealRequest& request);
Answer perform(Draft& draft, SeatId seat, const WithdrawRequest& request);
Answer perform(Draft& draft, SeatId seat, const ResignRequest& request);
Answer perform(Draft& draft, SeatId seat, const Notes& notes);
// In chat.cpp.
Answer perform(Draft& draft, SeatId seat, const ChatRequest& request);
// In offers.cpp.
Answer perform(Draft& draft, SeatId seat, const OfferRequest& request);
Answer perform(Draft& draft, SeatId seat, const ClockRequest& request);
// In umpire.cpp.
Answer perform(Draft& draft, SeatId seat, const RewindRequest& request);
Answer perform(Draft& draft, SeatId seat, const RulingRequest& request);
Answer perform(Draft& draft, SeatId seat, const HandOverRequest& request);
// In team.cpp.
Answer perform(Draft& draft, SeatId seat, const TeamRequest& request);

Notes notes_of(storage::Reader& reader, const HostedGame& game, SeatId seat);

}  // namespace sealed
