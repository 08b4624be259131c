#include "referee/seats/founding.hpp"

#include "base/json_writer.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {
namespace {

constexpr std::size_t game_id_bytes = 8;

void grant_charter(Draft& draft, const Founding& founding) {
  storage::GameRow row = founding.charter;
  row.created_at = draft.now().wall.time_since_epoch().count();
  draft.game.charter = std::make_shared<const Charter>(std::move(row), founding.ruleset);
  draft.game.books.terms.armies_known = founding.armies_known;
  draft.game.books.terms.kept_for = founding.kept_for;
  draft.game.books.terms.listed = founding.listed;
  draft.game.books.terms.level = founding.level;
}

}  // namespace

std::string new_game_id() { return random_text(game_id_bytes); }

std::string new_secret(const std::optional<std::string>& seed, std::string_view purpose) {
  return to_hex(seed ? derive_key({"practice", purpose, *seed}) : random_key());
}

Result<Founding, Error> plan_game(const CreateRequest& request, const SharedRuleset& ruleset) {
  const RulesetInfo& info = ruleset->info();
  std::optional<Side> side;
  if (spelling_of(request.side) != umpire_id) {
    const auto named = info.side_named(request.side);
    if (!named) return Error{ErrorCode::bad_request, named.error()};
    side = *named;
  } else if (request.opponent == Opponent::computer) {
    return Error{ErrorCode::bad_request,
                 "An umpire has no opponent. Make the game with “invite”, and then give a seat to "
                 "the computer."};
  }
  auto given = read_options(request.options);
  if (!given) return given.error();
  const bool listed = request.listed.value_or(false);
  // So that it counts in the standings, unless its maker says otherwise.
  if (listed && request.opponent == Opponent::invite) given->try_emplace("suggestions", "off");
  const auto options = settle_options(info.options, *given, request.opponent == Opponent::invite);
  if (!options) return Error{ErrorCode::bad_request, options.error()};

  storage::GameRow row{new_game_id(),
                       info.id,
                       info.rules_version,
                       to_json(*options),
                       new_secret(request.seed, "secret"),
                       new_secret(request.seed, "signing"),
                       request.seed};
  if (request.definition) row.definition = ruleset->spec().definition;
  if (request.claim) {
    // The same call sent again then comes to the same game, even while the first is being stored.
    Key key = derive_key({"game", *request.claim, info.id, side ? info.sides[*side].id : umpire_id,
                          request.name, name_of(request.opponent), row.options,
                          request.seed.value_or("")});
    // Only a version that was asked for counts, so that a call can be sent again after an upgrade.
    if (request.rules_version) key = derive_key({to_hex(key), std::to_string(info.rules_version)});
    if (request.level) key = derive_key({to_hex(key), name_of(*request.level)});
    if (listed) key = derive_key({to_hex(key), "listed"});
    if (row.definition) key = derive_key({to_hex(key), *row.definition});
    row.game = to_hex(std::span(key).first(game_id_bytes));
  }
  return Founding{.charter = std::move(row),
                  .ruleset = ruleset,
                  .side = side,
                  .name = request.name,
                  .opponent = request.opponent,
                  .request = {request.entropy, request.claim},
                  .listed = listed,
                  .level = request.level};
}

void seat_founder(Draft& draft, const Founding& founding) {
  grant_charter(draft, founding);
  if (const auto side = founding.side) {
    sit(draft, *side, founding.name, founding.request);
    if (founding.opponent == Opponent::computer)
      sit(draft, enemy_of(*side), computer_name, {}, true);
    return;
  }
  // It is no player who has the file.
  if (founding.armies_known == ArmiesKnown::to_maker) draft.game.books.terms.armies_known.reset();
  draft.game.add_seat({.game = {},
                       .role = Role::umpire,
                       .side = {},
                       .name = founding.name,
                       .entropy = {},
                       .claim = hashed(founding.request.claim)});
  for (const Side side : both_sides) draft.game.add_seat(seat_kept_for(Role::commander, side));
  begin_if_all_are_seated(draft);
}

Result<Seated, Error> found_game(Draft& draft, const Founding& founding) {
  if (!draft.game.charter) {
    seat_founder(draft, founding);
  } else if (!claims(founding.request, draft.game.seats.front())) {
    return Error{
        ErrorCode::id_reused,
        "That claim made a game whose seat is now in use. Send a new claim for a new game."};
  }
  const Seat& founder = draft.game.seats.front();
  Seated seated = hand_token(draft, founder);
  if (!founding.side) {
    if (const auto given = invite_again(draft, founder.seat, "")) seated.invites = given->invites;
  } else if (founding.opponent == Opponent::invite) {
    seated.invite = draft.issue(TokenKind::invite, founder.seat);
  }
  return seated;
}

void found_pairing(Draft& draft, const Founding& founding) {
  grant_charter(draft, founding);
  draft.game.books.terms.paired = true;
  for (const Side side : both_sides) draft.game.add_seat(seat_kept_for(Role::commander, side));
  begin_if_all_are_seated(draft);
}

MaybeError check_cancel(const HostedGame& game, SeatId seat) {
  if (MaybeError error = check_power(game.seat(seat).role,
                                     game.umpire() != nullptr ? Power::rule : Power::command))
    return error;
  const auto has_joined = [&](const Seat& other) {
    return other.seat != seat && other.role == Role::commander && !other.is_open;
  };
  if (game.status() == Status::inviting && std::ranges::none_of(game.seats, has_joined))
    return std::nullopt;
  return Error{ErrorCode::invite_used, "Somebody has joined this game, so it cannot be cancelled."};
}

}  // namespace sealed
