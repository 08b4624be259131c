#include "referee/club/standings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "referee/game/roles.hpp"

namespace sealed {
namespace {

constexpr double first_rating = 1500;
constexpr double at_stake = 32;

struct RatedGame {
  BySide<Seat> commanders;
  std::optional<int> winner;
};

struct Tally {
  ClubStanding shown;
  double rating = first_rating;
};

/// The player that this one has become, through any number of links.
std::string heir_of(storage::Reader& reader, std::string player) {
  while (const auto row = reader.player(player)) {
    if (!row->merged_into) break;
    player = *row->merged_into;
  }
  return player;
}

/// Whose row each player's games are in. Two who have met keep their own, though they have since
/// become one, or that game would drop out.
std::map<std::string, std::string> rows_for_players(storage::Reader& reader,
                                                    const std::vector<RatedGame>& games) {
  std::map<std::string, std::string> rows;
  for (const RatedGame& game : games) {
    for (const Seat& seat : game.commanders) {
      if (seat.player && !rows.contains(*seat.player))
        rows[*seat.player] = heir_of(reader, *seat.player);
    }
  }
  for (const RatedGame& game : games) {
    const auto& first = game.commanders[Side::first].player;
    const auto& second = game.commanders[Side::second].player;
    if (!first || !second || rows[*first] != rows[*second]) continue;
    rows[*first] = *first;
    rows[*second] = *second;
  }
  return rows;
}

void rate(const RatedGame& game, const BySide<Tally*>& tallies) {
  const double lead = tallies[Side::first]->rating - tallies[Side::second]->rating;
  for (const Side side : both_sides) {
    Tally& tally = *tallies[side];
    const bool has_won = game.winner == column_for(side);
    const double score = !game.winner ? 0.5 : has_won ? 1 : 0;
    const double expected = 1 / (1 + std::pow(10, (side == Side::first ? -lead : lead) / 400));
    tally.rating += at_stake * (score - expected);
    tally.shown.name = game.commanders[side].name;
    ++tally.shown.played;
    ++(!game.winner ? tally.shown.drawn : has_won ? tally.shown.won : tally.shown.lost);
  }
}

std::vector<RatedGame> rated_games(storage::Reader& reader) {
  std::vector<RatedGame> games;
  for (const storage::ListingRow& result : reader.listings_that_count()) {
    RatedGame& game = games.emplace_back(RatedGame{{}, result.winner});
    for (const Seat& seat : reader.seats_in(result.game)) {
      if (seat.role == Role::commander) game.commanders[side_of(seat).value()] = seat;
    }
  }
  return games;
}

}  // namespace

std::vector<ClubStanding> standings_of(storage::Reader& reader) {
  const std::vector<RatedGame> games = rated_games(reader);
  const std::map<std::string, std::string> rows = rows_for_players(reader, games);
  std::map<std::string, Tally> tallies;
  // A seat that is in nobody's home is known by its name.
  const auto tally_for = [&](const Seat& seat) {
    const auto player = seat.player ? std::optional(rows.at(*seat.player)) : std::nullopt;
    Tally& tally = tallies[player.value_or("name " + fold(seat.name))];
    tally.shown.player = player;
    return &tally;
  };
  for (const RatedGame& game : games) {
    const BySide<Tally*> both{
        {tally_for(game.commanders[Side::first]), tally_for(game.commanders[Side::second])}};
    if (both[Side::first] != both[Side::second]) rate(game, both);
  }
  std::vector<ClubStanding> all;
  for (const auto& [who, tally] : tallies) {
    if (tally.shown.played > 0)
      all.emplace_back(tally.shown).rating = static_cast<int>(std::lround(tally.rating));
  }
  std::ranges::sort(all, {}, [](const ClubStanding& each) {
    return std::tuple(-each.rating, -each.played, each.name);
  });
  return all;
}

}  // namespace sealed
