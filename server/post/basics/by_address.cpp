#include "post/basics/by_address.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "referee/game/notices.hpp"

namespace sealed::post {

std::optional<storage::LetterRow> letter_to_a_player(const Services& services,
                                                     storage::LetterKind kind,
                                                     const std::string& address) {
  const std::vector<Seat> seats = services.reader->seats_of(address);
  const std::vector<PlayerRow> players = services.reader->players_at(address);
  if (seats.empty() && players.empty()) return std::nullopt;
  storage::LetterRow letter =
      new_letter(kind, fmt::format("{}/{}", name_of(kind), fold(address)), services.now().count());
  letter.address = (players.empty() ? seats.front().address : players.front().address).value();
  return letter;
}

}  // namespace sealed::post
