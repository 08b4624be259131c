#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

namespace sealed::storage {

enum class TokenKind : std::uint8_t {
  seat,
  invite,  ///< to be the opponent of the seat that gave it out
  spectator,
  open_seat,  ///< an invite to a seat that is kept open
  gallery,    ///< a spectator's, from the club's page
};
BOOST_DESCRIBE_ENUM(TokenKind, seat, invite, spectator, open_seat, gallery)

}  // namespace sealed::storage
