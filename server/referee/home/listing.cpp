#include "referee/home/listing.hpp"

#include <algorithm>

namespace sealed {

namespace {

/// They are the maker's to give out, and so are made afresh when the maker's link is replaced.
std::string public_token(const HostedGame& game, TokenKind kind) {
  constexpr std::size_t token_bytes = 24;
  const Key key = derive_key({"club", name_of(kind), game.charter->signing_secret, game.id(),
                              std::to_string(game.seats.front().generation)});
  return to_hex(std::span(key).first(token_bytes));
}

}  // namespace

std::string challenge_invite(const HostedGame& game) {
  return public_token(game, TokenKind::invite);
}
std::string gallery_token(const HostedGame& game) {
  return public_token(game, TokenKind::spectator);
}

bool is_a_challenge(const HostedGame& game) {
  return game.status() == Status::inviting && game.umpire() == nullptr && !game.books.paired &&
         !game.books.kept_for;
}

bool counts_in_standings(const HostedGame& game) {
  return !game.charter->common.suggestions &&
         std::ranges::none_of(game.seats, [&](const Seat& seat) {
           return seat.computer ||
                  (seat.role == Role::member && !seat.is_open && game.status() == Status::over);
         });
}

void keep_listed(Draft& draft, const HostedGame& before) {
  const HostedGame& game = draft.game;
  const Seat& maker = game.seats.front();
  if (!before.charter) draft.write(storage::ListingRow{game.id()});
  if (!before.charter || before.seats.front().generation != maker.generation) {
    for (const TokenKind kind : {TokenKind::invite, TokenKind::spectator}) {
      if (kind == TokenKind::spectator || is_a_challenge(game))
        draft.write(storage::TokenRow{hash_of(public_token(game, kind)), game.id(), kind,
                                      maker.seat, maker.generation});
    }
  }
  if (game.status() != Status::over || game.books.events == before.books.events) return;
  const auto winner = game.match.value().outcome().value().winner;
  draft.write(storage::ListingRow{game.id(), draft.now().wall.time_since_epoch().count(),
                                  winner ? std::optional(column_for(*winner)) : std::nullopt,
                                  counts_in_standings(game)});
}

}  // namespace sealed
