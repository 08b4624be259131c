#include "referee/seating.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/notices.hpp"
#include "referee/refusals.hpp"

namespace sealed {
namespace {

constexpr std::size_t game_id_bytes = 8;
constexpr const char* computer_name = "The computer";

std::string new_secret(const std::optional<std::string>& seed, std::string_view purpose) {
  return to_hex(seed ? derive_key({"practice", purpose, *seed}) : random_key());
}

std::optional<std::string> hashed(const std::optional<std::string>& claim) {
  return claim ? std::optional(hash_of(*claim)) : std::nullopt;
}

bool claims(const TokenRequest& request, const Seat& seat) {
  return request.claim && seat.claim == hashed(request.claim);
}

std::string in_words(ArmiesKnown known, const HostedGame& game) {
  switch (known) {
    case ArmiesKnown::to_all:
      return "This campaign’s file is public, so either player can look up both armies.";
    case ArmiesKnown::from_last_game:
      return "Both players have seen both armies, in the game before this one.";
    case ArmiesKnown::to_maker: break;
  }
  return fmt::format(
      "{} made this game and has the campaign’s file, and so can look up both armies.",
      game.seats.at(0).name);
}

void sit(Draft& draft, Side side, const std::string& name, const TokenRequest& request) {
  HostedGame& game = draft.game;
  // The dice of a practice game come from its seed alone.
  game.add_seat({.game = {},
                 .role = Role::commander,
                 .side = column_for(side),
                 .name = name,
                 .entropy = game.charter->seed ? "" : request.entropy.value_or(""),
                 .claim = hashed(request.claim)});
  game.books.expires = draft.now().running + limits::time_to_join.count();
  if (!game.has_commander(enemy_of(side))) return;
  game.books.expires.reset();
  Progress progress;
  game.match = Match::begin(*game.charter->ruleset, game.charter->settled(),
                            seeded_dice(game.seed()), progress);
  const auto commands = [&](Side each) {
    return fmt::format("{} commands the {} side.", game.commander(each).name,
                       game.charter->side(each).name);
  };
  draft.say({Audience::everyone(), LineKind::table,
             commands(Side::first) + " " + commands(Side::second)});
  if (const auto known = game.books.armies_known)
    draft.say({Audience::everyone(), LineKind::table, in_words(*known, game)});
  draft.record(std::move(progress));
}

void seat_founder(Draft& draft, const Founding& founding) {
  storage::GameRow row = founding.charter;
  row.created_at = draft.now().wall.time_since_epoch().count();
  draft.game.charter = std::make_shared<const Charter>(std::move(row), founding.ruleset);
  draft.game.books.armies_known = founding.armies_known;
  draft.game.books.kept_for = founding.kept_for;
  sit(draft, founding.side, founding.name, founding.request);
  if (founding.opponent != Opponent::computer) return;
  sit(draft, enemy_of(founding.side), computer_name, {});
  draft.game.commander(enemy_of(founding.side)).computer = true;
}

Seated hand_token(Draft& draft, const Seat& seat) {
  return {draft.game.id(), draft.game.charter->ruleset->info().name_for(viewer_of(seat)),
          draft.issue(TokenKind::seat, seat.seat)};
}

void revoke(Draft& draft, Seat& seat) {
  ++seat.generation;
  seat.claim = seat.address = seat.pending_address = seat.webhook = std::nullopt;
  seat.read_to.reset();
  if (seat.role != Role::commander) return;
  std::erase_if(draft.game.books.offers,
                [&](const auto& offer) { return offer.second == side_of(seat); });
}

void carry_notices_over(Seat& seat, const Seat& former) {
  seat.address = former.address;
  seat.time_zone = former.time_zone;
  seat.webhook = former.webhook;
  if (seat.address) seat.read_to = 0;
}

}  // namespace

Result<Founding, Error> plan_game(const CreateRequest& request, const SharedRuleset& ruleset) {
  const RulesetInfo& info = ruleset->info();
  const auto side = info.side_named(request.side);
  if (!side) return Error{ErrorCode::bad_request, side.error()};
  const auto given = read_options(request.options);
  if (!given) return given.error();
  const auto options = settle_options(info.options, *given, request.opponent == Opponent::invite);
  if (!options) return Error{ErrorCode::bad_request, options.error()};

  storage::GameRow row{random_text(game_id_bytes),
                       info.id,
                       info.rules_version,
                       to_json(*options),
                       new_secret(request.seed, "secret"),
                       new_secret(request.seed, "signing"),
                       request.seed};
  if (request.definition) row.definition = ruleset->spec().definition;
  if (request.claim) {
    // The same call sent again then comes to the same game, even while the first is being stored.
    Key key = derive_key({"game", *request.claim, info.id, info.sides[*side].id, request.name,
                          name_of(request.opponent), row.options, request.seed.value_or("")});
    // Only a version that was asked for counts, so that a call can be sent again after an upgrade.
    if (request.rules_version) key = derive_key({to_hex(key), std::to_string(info.rules_version)});
    if (row.definition) key = derive_key({to_hex(key), *row.definition});
    row.game = to_hex(std::span(key).first(game_id_bytes));
  }
  return Founding{std::move(row), ruleset,          *side,
                  request.name,   request.opponent, {request.entropy, request.claim}};
}

Answer found_game(Draft& draft, const Founding& founding) {
  if (!draft.game.charter) {
    seat_founder(draft, founding);
  } else if (!draft.game.has_commander(founding.side) ||
             !claims(founding.request, draft.game.commander(founding.side))) {
    return Error{
        ErrorCode::id_reused,
        "That claim made a game whose seat is now in use. Send a new claim for a new game."};
  }
  Seated seated = hand_token(draft, draft.game.commander(founding.side));
  if (founding.opponent == Opponent::invite)
    seated.invite = draft.issue(TokenKind::invite, draft.game.commander(founding.side).seat);
  return RawJson{to_json(seated)};
}

Answer join_game(Draft& draft, const Access& invite, const JoinRequest& request) {
  if (!draft.game.charter) return no_such_game();
  if (draft.game.suspended) return game_suspended();
  const Side side = enemy_of(draft.game.side_of(invite.seat));
  const TokenRequest wish{request.entropy, request.claim};
  if (!draft.game.has_commander(side)) {
    if (!draft.game.admits(invite)) return link_replaced();
    sit(draft, side, request.name, wish);
  } else if (!claims(wish, draft.game.commander(side))) {
    return invite_used();
  }
  return RawJson{to_json(hand_token(draft, draft.game.commander(side)))};
}

Answer agree_rematch(Draft& draft, Side side) {
  HostedGame& game = draft.game;
  if (game.status() != Status::over) {
    return Error{ErrorCode::not_finished, "A rematch can be offered once this game is over."};
  }
  auto& rematch = game.books.rematch;
  if (!rematch) rematch = {random_text(game_id_bytes), new_secret({}, "secret")};
  if (!std::exchange(rematch->agreed[side], true)) {
    draft.say(fmt::format("{} {} a rematch, with sides swapped.", game.commander(side).name,
                          rematch->agreed[enemy_of(side)] ? "accepts" : "offers"));
    if (!rematch->agreed[enemy_of(side)]) notify(draft, enemy_of(side), Occasion::news);
  }
  return RawJson{};
}

Founding plan_rematch(const HostedGame& finished, Side side, const TokenRequest& request) {
  const Rematch& rematch = finished.books.rematch.value();
  storage::GameRow row = *finished.charter;
  row.game = rematch.game;
  row.secret = rematch.secret;
  row.signing_secret = new_secret({}, "signing");
  row.seed.reset();
  return {std::move(row),
          finished.charter->ruleset,
          enemy_of(side),
          finished.commander(side).name,
          finished.commander(enemy_of(side)).computer ? Opponent::computer : Opponent::invite,
          request,
          finished.books.armies_known ? std::optional(ArmiesKnown::from_last_game) : std::nullopt,
          finished.commander(enemy_of(side)).name,
          finished.commander(side)};
}

Answer take_rematch_seat(Draft& draft, const Founding& founding) {
  if (draft.game.suspended) return game_suspended();
  if (!draft.game.charter) {
    seat_founder(draft, founding);
  } else if (!draft.game.has_commander(founding.side)) {
    sit(draft, founding.side, founding.name, founding.request);
  } else if (Seat& seat = draft.game.commander(founding.side); std::exchange(seat.vacated, false)) {
    seat.claim = hashed(founding.request.claim);
  } else if (!claims(founding.request, seat)) {
    return Error{ErrorCode::invite_used,
                 "Your seat in the rematch has been taken. Open it on the device that took it, or "
                 "replace this game's link to take it again."};
  }
  carry_notices_over(draft.game.commander(founding.side), founding.former.value());
  return RawJson{to_json(hand_token(draft, draft.game.commander(founding.side)))};
}

Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding) {
  if (!draft.game.charter || !draft.game.has_commander(founding.side)) {
    if (Answer taken = take_rematch_seat(draft, founding); !taken) return taken;
    draft.game.commander(founding.side).vacated = true;
  }
  notify(draft, founding.side, Occasion::asked);
  return RawJson{};
}

Answer replace_link(Draft& draft, const Access& access, const TokenRequest& request) {
  if (!draft.game.charter) return no_such_game();
  Seat& seat = draft.game.seat(access.seat);
  if (draft.game.admits(access)) {
    revoke(draft, seat);
    seat.claim = hashed(request.claim);
    draft.say({viewer_of(seat), LineKind::table,
               "Your seat's link was replaced. The old one, and the links that it gave out, no "
               "longer work. Any mail address or webhook is removed."});
  } else if (!claims(request, seat)) {
    return link_replaced();
  }
  return RawJson{to_json(hand_token(draft, seat))};
}

Answer reissue_link(Draft& draft, Side side) {
  revoke(draft, draft.game.commander(side));
  // Both are told, so that a host cannot quietly hand a seat to somebody else.
  draft.say(fmt::format("The host has made a new link for the seat of {}.",
                        draft.game.commander(side).name));
  return RawJson{to_json(hand_token(draft, draft.game.commander(side)))};
}

void vacate(Draft& draft, Side side) {
  revoke(draft, draft.game.commander(side));
  draft.game.commander(side).vacated = true;
}

}  // namespace sealed
