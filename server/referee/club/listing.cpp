#include "referee/club/listing.hpp"

#include <algorithm>

#include "referee/game/armies_known.hpp"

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
  return game.status() == Status::inviting && game.umpire() == nullptr &&
         !game.books.terms.paired && !game.books.terms.kept_for;
}

bool is_shut_out_of_the_gallery(storage::Reader& reader, const HostedGame& game,
                                const Access& access) {
  // Release 1.1 stored these as any spectator's.
  return game.books.terms.listed && !access.own_seat() &&
         access.token_hash == hash_of(gallery_token(game)) && is_private_campaign(reader, game);
}

bool counts_in_standings(const HostedGame& game) {
  const bool is_over = game.status() == Status::over;
  const auto spoils_it = [&](const Seat& seat) {
    if (seat.role == Role::commander) return seat.computer || is_a_later_seat(seat.seat);
    return is_over && seat.role != Role::umpire && !seat.is_open && !seat.name.empty();
  };
  if (game.charter->common.suggestions || std::ranges::any_of(game.seats, spoils_it)) return false;
  if (!is_over) return true;
  const auto& player = game.commander(Side::first).player;
  return std::ranges::max(game.books.log.news_from.stored()) > 0 &&
         (!player || player != game.commander(Side::second).player);
}

void keep_listed(Draft& draft, const HostedGame& before) {
  const HostedGame& game = draft.game;
  const Seat& maker = game.seats.front();
  if (!before.charter) draft.write(storage::ListingRow{game.id()});
  if (!before.charter || before.seats.front().generation != maker.generation) {
    const auto keep = [&](const std::string& token, TokenKind kind) {
      draft.write(storage::TokenRow{hash_of(token), game.id(), kind, maker.seat, maker.generation});
    };
    keep(gallery_token(game), TokenKind::gallery);
    if (is_a_challenge(game)) keep(challenge_invite(game), TokenKind::invite);
  }
  if (game.status() != Status::over || game.books.log.events == before.books.log.events) return;
  const auto winner = game.match.value().outcome().value().winner;
  draft.write(storage::ListingRow{game.id(), draft.now().wall.time_since_epoch().count(),
                                  winner ? std::optional(column_for(*winner)) : std::nullopt,
                                  counts_in_standings(game)});
}

}  // namespace sealed
