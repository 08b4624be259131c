#pragma once

#include <cstdint>

namespace sealed::storage {

/// A seat's number within its game. It is never used again.
enum class SeatId : std::int32_t {};

constexpr int number_of(SeatId seat) { return static_cast<int>(seat); }

}  // namespace sealed::storage
