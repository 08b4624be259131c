#include "referee/game/hosted_game.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "library/scenarios.hpp"
#include "referee/game/refusals.hpp"

namespace sealed {
namespace {

/// The stored state is only a short cut. The events are the truth.
std::optional<Match> stored_match(storage::Reader& reader, const HostedGame& game) {
  const Ruleset& ruleset = *game.charter->ruleset;
  const auto stored = reader.row_of<storage::StateRow>(game.id());
  if (stored && stored->layout == ruleset.info().state_layout) {
    try {
      return Match::load(ruleset, seeded_dice(game.seed()), stored->state);
    } catch (const JsonError&) {
      spdlog::warn("The stored state of game {} is unreadable, and is rebuilt from its events.",
                   game.id());
    }
  }
  return std::nullopt;
}

Match with_sealed_orders(Match match, storage::Reader& reader, const std::string& id) {
  for (const Headquarters hq : match.headquarters()) {
    const auto row = reader.row_of<storage::SealedRow>(id, column_for(hq));
    if (row && row->text && match.seal(hq, *match.recall(hq, *row->text)).event) {
      throw std::logic_error("a stored order completes a turn that was never resolved");
    }
  }
  return match;
}

auto with_id(SeatId seat_id) {
  return [seat_id](const Seat& seat) { return seat.seat == seat_id; };
}

auto commanding(Side side) {
  return [side](const Seat& seat) { return seat.role == Role::commander && side_of(seat) == side; };
}

auto& seat_where(auto& seats, auto test) {
  const auto found = std::ranges::find_if(seats, test);
  if (found == seats.end()) throw std::out_of_range("no such seat");
  return *found;
}

}  // namespace

Charter::Charter(storage::GameRow row, SharedRuleset rules)
    : storage::GameRow(std::move(row)),
      ruleset(std::move(rules)),
      notable(notable_options(ruleset->info().options, settled())),
      common(settled()),
      commitment(commitment_to(secret)),
      key(public_key_of(signing_seed())),
      definition_hash(definition_hash_for(*ruleset, secret)) {}

// An option that is newer than the game takes its default.
Options Charter::settled() const {
  return *settle_options(ruleset->info().options, from_json<Options>(options));
}

Status HostedGame::status() const {
  if (suspended) return Status::suspended;
  if (!match) return Status::inviting;
  return match->outcome() ? Status::over : Status::playing;
}

bool HostedGame::has_seat(SeatId seat_id) const {
  return std::ranges::any_of(seats, with_id(seat_id));
}
const Seat& HostedGame::seat(SeatId seat_id) const { return seat_where(seats, with_id(seat_id)); }
Seat& HostedGame::seat(SeatId seat_id) { return seat_where(seats, with_id(seat_id)); }

bool HostedGame::has_commander(Side side) const {
  return std::ranges::any_of(seats, commanding(side));
}
const Seat& HostedGame::commander(Side side) const { return seat_where(seats, commanding(side)); }
Seat& HostedGame::commander(Side side) { return seat_where(seats, commanding(side)); }

const Seat* HostedGame::umpire() const {
  const auto found = std::ranges::find(seats, Role::umpire, &Seat::role);
  return found == seats.end() ? nullptr : &*found;
}

std::vector<const Seat*> HostedGame::team(Side side) const {
  std::vector<const Seat*> people;
  for (const Seat& each : seats) {
    if (sealed::side_of(each) == side)
      people.insert(each.role == Role::commander ? people.begin() : people.end(), &each);
  }
  return people;
}

std::vector<const Seat*> HostedGame::staff(Headquarters hq) const {
  std::vector<const Seat*> people = team(sealed::side_of(hq));
  std::erase_if(people, [&](const Seat* each) { return each->rank != rank_of(hq); });
  return people;
}

const Seat* HostedGame::general(Headquarters hq) const {
  const auto found = std::ranges::find_if(seats, [&](const Seat& each) {
    return sealed::headquarters_of(each) == hq &&
           (each.rank == 0 ? each.role == Role::commander : !each.is_open);
  });
  return found == seats.end() ? nullptr : &*found;
}

bool HostedGame::is_left_to_the_computer(Headquarters hq) const {
  const Seat* seat = general(hq);
  return seat == nullptr || seat->computer;
}

/// The seats that a game begins with are numbered from 0. Each side numbers its later ones apart,
/// since a gap would tell of the enemy's.
Seat& HostedGame::add_seat(Seat newcomer) {
  const auto side = sealed::side_of(newcomer);
  const bool is_later = side && (newcomer.role == Role::member || has_commander(*side));
  int number = is_later ? first_later_seat + column_for(*side) : 0;
  while (has_seat(SeatId{number})) number += is_later ? 2 : 1;
  newcomer.game = id();
  newcomer.seat = SeatId{number};
  const auto place = std::ranges::upper_bound(seats, newcomer.seat, {}, &Seat::seat);
  return *seats.insert(place, std::move(newcomer));
}

Error HostedGame::refusal_of(const Access& access) const {
  return seat(access.seat).role == Role::former ? seat_given_up() : link_replaced();
}

Role HostedGame::role_of(const Access& access) const {
  return access.own_seat() ? seat(access.seat).role : Role::spectator;
}

Viewer HostedGame::viewer_of(const Access& access) const {
  return access.own_seat() ? sealed::viewer_of(seat(access.seat)) : Viewer::spectator;
}

bool HostedGame::uses_mail() const {
  return std::ranges::any_of(seats, [](const Seat& each) { return each.address.has_value(); });
}

Key HostedGame::seed() const {
  return dice_seed(charter->secret, commander(Side::first).entropy,
                   commander(Side::second).entropy);
}

std::optional<Headquarters> HostedGame::computer_due() const {
  if (suspended || !match) return std::nullopt;
  for (const Headquarters hq : headquarters()) {
    if (is_left_to_the_computer(hq) && match->waits_for(hq) &&
        (!match->at_table() || match->results().any_for(sealed::side_of(hq))))
      return hq;
  }
  return match->deputy_due();
}

MaybeError check_playing(const HostedGame& game) {
  switch (game.status()) {
    case Status::inviting:
      return Error{ErrorCode::not_started, "The game starts when your opponent has joined."};
    case Status::over:
      return Error{ErrorCode::game_over,
                   "The game is over. " + game.match.value().outcome().value().reason};
    case Status::suspended: return game_suspended();
    case Status::playing: break;
  }
  return std::nullopt;
}

std::optional<HostedGame> load_game(storage::Reader& reader, const Catalogue& catalogue,
                                    const std::string& id) {
  auto row = reader.row_of<storage::GameRow>(id);
  if (!row) return std::nullopt;
  const auto ruleset = ruleset_for(reader, catalogue, *row);
  if (!ruleset) throw std::runtime_error(ruleset.error());
  HostedGame game{std::make_shared<const Charter>(std::move(*row), *ruleset)};
  game.books = Books::load(reader.row_of<storage::ProgressRow>(id).value().books);
  game.seats = reader.seats_in(id);
  const std::vector<std::string> used_ids = reader.used_ids(id, IdFilter::most_of_use);
  for (const std::string& used : used_ids) game.used_ids.add(used);
  if (std::ssize(used_ids) == IdFilter::most_of_use) game.used_ids.fill();
  game.suspended = game.books.set_aside_for.has_value();
  return game;
}

Recollection recollect(storage::Reader& reader, const HostedGame& game, ReplayNeeded need) {
  const GameLog log = load_log(reader, game);
  if (need.for_the_past) return {.events = game.books.log.events, .past = past_of(log)};
  return {.events = game.books.log.events, .match = replay(log)};
}

std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game) {
  try {
    return open_match(reader, game, nullptr);
  } catch (const ReplayNeeded& need) {
    const Recollection recalled = recollect(reader, game, need);
    return open_match(reader, game, &recalled);
  }
}

std::optional<Match> open_match(storage::Reader& reader, const HostedGame& game,
                                const Recollection* recalled) {
  if (game.books.log.events == 0 || game.suspended) return std::nullopt;
  const bool holds =
      recalled != nullptr && recalled->match && recalled->events == game.books.log.events;
  std::optional<Match> match = holds ? recalled->match : stored_match(reader, game);
  if (!match) throw ReplayNeeded{};
  return with_sealed_orders(std::move(*match), reader, game.id());
}

std::optional<HostedGame> read_whole_game(storage::Reader& reader, const Catalogue& catalogue,
                                          const std::string& id) {
  std::optional<HostedGame> game;
  try {
    game = load_game(reader, catalogue, id);
    if (game) game->match = open_match(reader, *game);
  } catch (const storage::StorageError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    // It is set aside when somebody opens it. One game must not keep its player from the rest.
    if (game) game->suspended = true;
  }
  return game;
}

GameLog load_log(storage::Reader& reader, const HostedGame& game) {
  GameLog log{game.charter->ruleset, game.charter->settled(), game.seed(), {}};
  for (const auto& row : reader.numbered<storage::EventRow>(game.id(), game.books.log.events)) {
    log.events.push_back(from_json<Event>(row.event));
  }
  return log;
}

}  // namespace sealed
