#pragma once

#include <cstdint>

namespace sealed::storage {

/// Whether writing a row may overwrite the one with the same key.
enum class Kept : std::uint8_t { for_good, until_replaced };

}  // namespace sealed::storage
