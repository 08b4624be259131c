#pragma once

#include <cstdint>

namespace sealed::storage {

/// A seat's number within its game. It says nothing of the seat's side, and is never used again.
enum class SeatId : std::int32_t {};

constexpr int number_of(SeatId seat) { return static_cast<int>(seat); }

}  // namespace sealed::storage
