#include "referee/game/access.hpp"

#include <fmt/core.h>

#include "storage/reader.hpp"

namespace sealed {

Asker Access::asker() const {
  return {caller.address,
          fmt::format("{}/{}/{}/{}", game, name_of(kind), number_of(seat), generation)};
}

Result<Access, Error> look_up(storage::Reader& reader, std::string_view token) {
  if (token.empty())
    return Error{ErrorCode::unauthorized,
                 "This call needs a token, as “Authorization: Bearer TOKEN”."};
  auto row = reader.token(hash_of(token));
  if (!row) {
    return Error{ErrorCode::unauthorized,
                 "This link does not work. Check that all of it was copied. The game may have been "
                 "cancelled or deleted, or the link may have ended with a revoked device."};
  }
  return Access{.game = std::move(row->game),
                .kind = row->kind,
                .seat = row->seat,
                .generation = row->generation,
                .token_hash = std::move(row->hash),
                .device = row->device,
                .origin = row->origin | storage::Origin{row->device.value_or("")}};
}

}  // namespace sealed
