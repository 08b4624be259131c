#include "referee/home/club.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <map>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/home/home_list.hpp"
#include "referee/home/listing.hpp"
#include "referee/notices.hpp"
#include "referee/views.hpp"

namespace sealed {

namespace {

ClubGame entry_for(const HostedGame& game, const storage::ListingRow& listing) {
  const RulesetInfo& info = game.charter->ruleset->info();
  ClubGame entry{terms_of(game), info.title};
  for (const SideInfo& side : info.sides) entry.side_names[side.id] = side.name;
  entry.counts = counts_in_standings(game);
  entry.at =
      timestamp(Time(std::chrono::seconds(listing.finished_at.value_or(game.charter->created_at))));
  if (!game.match) {
    entry.side = info.sides[enemy_of(side_of(game.seats.front()).value())].id;
    entry.invite = challenge_invite(game);
    return entry;
  }
  entry.watch = gallery_token(game);
  if (const auto outcome = game.match->outcome()) entry.outcome = named(*outcome, info);
  return entry;
}

std::vector<ClubGame> games_that_are(Status status, storage::Reader& reader,
                                     const Catalogue& catalogue) {
  std::vector<ClubGame> entries;
  for (const storage::ListingRow& listing : reader.listings(status, limits::games_listed)) {
    const auto game = read_whole_game(reader, catalogue, listing.game);
    if (game && game->status() == status && (game->match || is_a_challenge(*game)))
      entries.push_back(entry_for(*game, listing));
  }
  return entries;
}

/// Elo's ratings, from 1500, with 32 points at stake in each game.
class Table {
 public:
  explicit Table(storage::Reader& reader) : reader_(&reader) {}

  void add(const storage::ListingRow& result) {
    BySide<Row*> rows{};
    BySide<std::string> names;
    for (const Seat& seat : reader_->seats_in(result.game)) {
      if (seat.role != Role::commander) continue;
      rows[side_of(seat).value()] = &row_for(seat);
      names[side_of(seat).value()] = seat.name;
    }
    if (rows[Side::first] == rows[Side::second] || std::ranges::count(rows, nullptr) > 0) return;
    const double lead = rows[Side::first]->rating - rows[Side::second]->rating;
    for (const Side side : both_sides) {
      Row& row = *rows[side];
      const bool has_won = result.winner == column_for(side);
      const double score = !result.winner ? 0.5 : has_won ? 1 : 0;
      const double expected = 1 / (1 + std::pow(10, (side == Side::first ? -lead : lead) / 400));
      row.rating += at_stake * (score - expected);
      row.shown.name = names[side];
      ++row.shown.played;
      ++(!result.winner ? row.shown.drawn : has_won ? row.shown.won : row.shown.lost);
    }
  }

  std::vector<ClubStanding> standings() const {
    std::vector<ClubStanding> all;
    for (const auto& [who, row] : rows_) {
      if (row.shown.played > 0)
        all.emplace_back(row.shown).rating = static_cast<int>(std::lround(row.rating));
    }
    std::ranges::sort(all, {}, [](const ClubStanding& each) {
      return std::tuple(-each.rating, -each.played, each.name);
    });
    return all;
  }

 private:
  static constexpr double at_stake = 32;

  struct Row {
    ClubStanding shown;
    double rating = 1500;
  };

  /// A seat that is in nobody's home is known by its name.
  Row& row_for(const Seat& seat) {
    std::optional<std::string> player = seat.player;
    while (const auto row = player ? reader_->player(*player) : std::nullopt) {
      if (!row->merged_into) break;
      player = row->merged_into;
    }
    Row& row = rows_[player.value_or("name " + fold(seat.name))];
    row.shown.player = player;
    return row;
  }

  storage::Reader* reader_;
  std::map<std::string, Row> rows_;
};

Result<BySide<std::optional<storage::PlayerRow>>, Error> members_in(const PairingRequest& request,
                                                                    const RulesetInfo& info,
                                                                    storage::Reader& reader) {
  BySide<std::optional<storage::PlayerRow>> members;
  for (const auto& [typed, id] : request.players) {
    const auto side = info.side_named(typed);
    if (!side) return Error{ErrorCode::bad_request, side.error()};
    members[*side] = reader.player(id);
    if (!members[*side] || !members[*side]->in_club)
      return Error{
          ErrorCode::bad_request,
          fmt::format(
              "The player for the {} side is not a member of the club, or is one no longer.",
              info.sides[*side].name)};
  }
  if (members[Side::first] && members[Side::first] == members[Side::second])
    return Error{ErrorCode::bad_request, "Choose two different members."};
  return members;
}

}  // namespace

Club club_page(storage::Reader& reader, const Catalogue& catalogue, std::string name) {
  Club club{std::move(name), games_that_are(Status::inviting, reader, catalogue),
            games_that_are(Status::playing, reader, catalogue),
            games_that_are(Status::over, reader, catalogue)};
  Table table(reader);
  for (const storage::ListingRow& result : reader.listings_that_count()) table.add(result);
  club.standings = table.standings();
  for (const storage::PlayerRow& each : reader.club_members(limits::members_listed))
    club.members.push_back({each.player, each.name});
  return club;
}

Answer pair_members(Draft& draft, const Founding& founding, const PairingRequest& request) {
  const RulesetInfo& info = founding.ruleset->info();
  const auto members = members_in(request, info, draft.reader());
  if (!members) return members.error();
  const bool is_new = !draft.game.charter;
  if (is_new) found_pairing(draft, founding);
  if (!draft.game.books.paired)
    return Error{ErrorCode::id_reused, "That claim made another game. Send a new claim."};
  Paired paired{draft.game.id(), {}};
  for (const Side side : both_sides) {
    Seat& seat = draft.game.commander(side);
    if (const auto& member = (*members)[side]; member && is_new) {
      seat.name = member->name;
      seat.player = member->player;
      draft.write(storage::HoldingRow{member->player, seat.game, seat.seat, seat.generation, true});
      push_to(draft, seat.seat, draft.reader().devices_of(member->player), Occasion::asked);
    } else if (seat.is_open && !seat.player) {
      paired.invites[info.sides[side].id] = draft.issue(TokenKind::open_seat, seat.seat);
    }
  }
  return RawJson{to_json(paired)};
}

}  // namespace sealed
