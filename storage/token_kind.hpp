#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

namespace sealed::storage {

enum class TokenKind : std::uint8_t { seat, invite, spectator };
BOOST_DESCRIBE_ENUM(TokenKind, seat, invite, spectator)

}  // namespace sealed::storage
