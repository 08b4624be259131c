#pragma once

#include "protocol/requests.hpp"
#include "referee/game/roles.hpp"

namespace sealed {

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

}  // namespace sealed
