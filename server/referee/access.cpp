#include "referee/access.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"
#include "storage/reader.hpp"

namespace sealed {

Asker Access::asker() const {
  return {caller.address,
          fmt::format("{}/{}/{}/{}", game, name_of(kind), number_of(seat), generation)};
}

std::string random_text(std::size_t bytes) {
  const Key key = random_key();
  return to_hex(std::span(key).first(bytes));
}

std::string hash_of(std::string_view token) { return to_base64(derive_key({"token", token})); }

Result<Access, Error> look_up(storage::Reader& reader, std::string_view token) {
  if (token.empty()) {
    return Error{ErrorCode::unauthorized,
                 "This call needs a token, as “Authorization: Bearer TOKEN”."};
  }
  auto row = reader.token(hash_of(token));
  if (!row) {
    return Error{ErrorCode::unauthorized,
                 "This server knows no such token or invite. Check that the whole link was copied. "
                 "A game that nobody joins expires or is cancelled, the host may delete one, and a "
                 "revoked device's links end with it."};
  }
  return Access{std::move(row->game), row->kind, row->seat,
                row->generation,      {},        std::move(row->hash)};
}

}  // namespace sealed
