#include "referee/catching_up.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/game/armies_known.hpp"
#include "referee/game/notices.hpp"
#include "referee/home/holdings.hpp"
#include "referee/seats/team.hpp"

namespace sealed {
namespace {

void end_what_was_revoked(Draft& draft, SeatId seat_id) {
  storage::Reader& reader = draft.reader();
  Seat& seat = draft.game.seat(seat_id);
  const auto ends = [&](storage::Origin& origin) {
    return reader.is_revoked(origin) && !std::exchange(origin, {}).empty();
  };
  if (ends(seat.address_origin)) seat.address.reset();
  if (ends(seat.pending_origin)) seat.pending_address.reset();
  if (ends(seat.webhook_origin)) remove_webhook(seat);
  ends(seat.link_origin);
  if (ends(seat.invite_origin)) {
    if (seat.role == Role::member && !seat.is_open)
      return drop_member(
          draft, seat_id,
          fmt::format("{} is out of the team, since the invite came from a device that has been "
                      "revoked.",
                      seat.name));
    seat.uninvited = true;
  }
  // A borrower's address may have taken the place of the owner's.
  for (const storage::HoldingRow& holding : reader.holdings_at(seat))
    pass_on_notices(draft, holding, {},
                    reader.player(holding.player).value_or(storage::PlayerRow{}));
}

}  // namespace

bool is_behind(storage::Reader& reader, const HostedGame& game) {
  return std::ranges::any_of(
             game.seats,
             [&](const Seat& seat) { return reader.is_revoked(all_origins_of(seat)); }) ||
         armies_known_now(reader, game) != game.books.terms.armies_known;
}

void catch_up(Draft& draft) {
  for (const Seat& seat : draft.game.seats) {
    if (draft.reader().is_revoked(all_origins_of(seat))) end_what_was_revoked(draft, seat.seat);
  }
  const auto known = armies_known_now(draft.reader(), draft.game);
  if (std::exchange(draft.game.books.terms.armies_known, known) != known && draft.game.match)
    say_who_knows_the_armies(draft);
}

bool shows_its_campaign(const Draft& draft, const storage::Change& change) {
  const HostedGame& game = draft.game;
  const auto shows = [&](const storage::Write& write) {
    const auto* token = std::get_if<storage::TokenRow>(&write);
    return token != nullptr
               ? token->kind == TokenKind::spectator
               : std::holds_alternative<storage::EventRow>(write) && game.status() == Status::over;
  };
  return game.charter && game.charter->scenario.starts_with(storage::campaign_prefix) &&
         std::ranges::any_of(change, shows);
}

}  // namespace sealed
