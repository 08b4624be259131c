#include "referee/club/club.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include "base/containment.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/club/listing.hpp"
#include "referee/club/standings.hpp"
#include "referee/game/armies_known.hpp"
#include "referee/game/log.hpp"
#include "referee/game/notices.hpp"
#include "referee/play/views.hpp"

namespace sealed {

namespace {

ClubGame entry_for(storage::Reader& reader, const HostedGame& game,
                   const storage::ListingRow& listing) {
  const RulesetInfo& info = game.info();
  ClubGame entry{terms_of(game), info.title};
  for (const SideInfo& side : info.sides) entry.side_names[side.id] = side.name;
  entry.armies_known = armies_known_now(reader, game);
  entry.counts = listing.finished_at ? listing.counts : counts_in_standings(game);
  entry.at =
      timestamp(Time(std::chrono::seconds(listing.finished_at.value_or(game.charter->created_at))));
  if (!game.match) {
    if (game.books.terms.paired) return entry;
    entry.side = info.sides[enemy_of(side_of(game.seats.front()).value())].id;
    entry.invite = challenge_invite(game);
    return entry;
  }
  if (!is_private_campaign(reader, game)) entry.watch = gallery_token(game);
  if (const auto outcome = game.match->outcome()) entry.outcome = named(*outcome, info);
  return entry;
}

std::vector<ClubGame> games_that_are(Status status, storage::Reader& reader,
                                     const Catalogue& catalogue) {
  std::vector<ClubGame> entries;
  for (const storage::ListingRow& listing : reader.listings(status, limits::games_listed)) {
    const Containment contained(budget_for_slow_work, {.game = listing.game});
    const auto game = read_whole_game(reader, catalogue, listing.game);
    if (game && game->status() == status &&
        (game->match || game->books.terms.paired || is_a_challenge(*game)))
      entries.push_back(entry_for(reader, *game, listing));
  }
  return entries;
}

template <class Row>
void tag_namesakes(std::vector<Row>& rows, auto id_of) {
  constexpr std::size_t characters = 4;
  std::multiset<std::string> names;
  for (const Row& row : rows) names.insert(fold(row.name));
  for (Row& row : rows) {
    if (names.count(fold(row.name)) > 1) row.tag = std::invoke(id_of, row).substr(0, characters);
  }
}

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

std::vector<ClubMember> members_of_the_club(storage::Reader& reader) {
  std::vector<ClubMember> members;
  for (const storage::PlayerRow& each : reader.club_members(limits::members_listed))
    members.push_back({each.player, each.name});
  tag_namesakes(members, &ClubMember::id);
  return members;
}

Club club_page(storage::Reader& reader, const Catalogue& catalogue, std::string name) {
  Club club{.name = std::move(name),
            .playing = games_that_are(Status::playing, reader, catalogue),
            .results = games_that_are(Status::over, reader, catalogue),
            .standings = standings_of(reader),
            .members = members_of_the_club(reader)};
  for (ClubGame& game : games_that_are(Status::inviting, reader, catalogue))
    (game.paired ? club.pairings : club.open).push_back(std::move(game));
  tag_namesakes(club.standings, [](const ClubStanding& row) { return row.player.value_or(""); });
  return club;
}

Answer pair_members(Draft& draft, const Founding& founding, const PairingRequest& request) {
  const RulesetInfo& info = founding.ruleset->info();
  const auto members = members_in(request, info, draft.reader());
  if (!members) return members.error();
  const bool is_new = !draft.game.charter;
  if (is_new) found_pairing(draft, founding);
  if (!draft.game.books.terms.paired)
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
