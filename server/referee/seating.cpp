#include "referee/seating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/limits.hpp"
#include "referee/armies_known.hpp"
#include "referee/deadlines.hpp"
#include "referee/notices.hpp"
#include "referee/offers.hpp"
#include "referee/parts.hpp"
#include "referee/refusals.hpp"
#include "referee/team.hpp"
#include "referee/views.hpp"

namespace sealed {
namespace {

constexpr std::size_t game_id_bytes = 8;
constexpr const char* computer_name = "The computer";
constexpr const char* newcomer_name = "a newcomer";

std::string new_secret(const std::optional<std::string>& seed, std::string_view purpose) {
  return to_hex(seed ? derive_key({"practice", purpose, *seed}) : random_key());
}

std::optional<std::string> hashed(const std::optional<std::string>& claim) {
  return claim ? std::optional(hash_of(*claim)) : std::nullopt;
}

bool claims(const TokenRequest& request, const Seat& seat) {
  return request.claim && seat.claim == hashed(request.claim);
}

/// The dice of a practice game come from its seed alone.
std::string entropy_in(const HostedGame& game, const TokenRequest& request) {
  return game.charter->seed ? "" : request.entropy.value_or("");
}

void begin_if_all_are_seated(Draft& draft) {
  HostedGame& game = draft.game;
  game.books.expires = draft.now().running + limits::time_to_join.count();
  const auto is_seated = [&](Side side) {
    return game.has_commander(side) && !game.commander(side).is_open;
  };
  if (!std::ranges::all_of(both_sides, is_seated)) return;
  game.books.expires.reset();
  Progress progress;
  game.match = Match::begin(*game.charter->ruleset, game.charter->settled(),
                            seeded_dice(game.seed()), progress);
  const auto commands = [&](Side each) {
    return fmt::format("{} commands the {} side.", game.commander(each).name,
                       game.charter->side(each).name);
  };
  const auto introduce = [&](std::string text) {
    draft.say(
        LogEntry{Audience::everyone(), LineKind::table, std::move(text)}.weighing(Weight::routine));
  };
  introduce(commands(Side::first) + " " + commands(Side::second));
  if (const Seat* umpire = game.umpire())
    introduce(umpire->name + " is the umpire, and sees everything.");
  say_who_knows_the_armies(draft);
  draft.record(std::move(progress));
}

void sit(Draft& draft, Side side, const std::string& name, const TokenRequest& request,
         bool computer = false) {
  draft.game.add_seat({.game = {},
                       .role = Role::commander,
                       .side = column_for(side),
                       .name = name,
                       .computer = computer,
                       .entropy = entropy_in(draft.game, request),
                       .claim = hashed(request.claim)});
  begin_if_all_are_seated(draft);
}

Seat seat_kept_for(Role role, Side side) {
  return {.game = {},
          .role = role,
          .side = column_for(side),
          .name = newcomer_name,
          .entropy = {},
          .claim = {},
          .is_open = true};
}

void grant_charter(Draft& draft, const Founding& founding) {
  storage::GameRow row = founding.charter;
  row.created_at = draft.now().wall.time_since_epoch().count();
  draft.game.charter = std::make_shared<const Charter>(std::move(row), founding.ruleset);
  draft.game.books.armies_known = founding.armies_known;
  draft.game.books.kept_for = founding.kept_for;
  draft.game.books.listed = founding.listed;
  draft.game.books.level = founding.level;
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
  if (founding.armies_known == ArmiesKnown::to_maker) draft.game.books.armies_known.reset();
  draft.game.add_seat({.game = {},
                       .role = Role::umpire,
                       .side = {},
                       .name = founding.name,
                       .entropy = {},
                       .claim = hashed(founding.request.claim)});
  for (const Side side : both_sides) draft.game.add_seat(seat_kept_for(Role::commander, side));
  begin_if_all_are_seated(draft);
}

Seated hand_token(Draft& draft, const Seat& seat, const std::optional<std::string>& device = {}) {
  return {.game = draft.game.id(),
          .side = draft.game.charter->ruleset->info().name_for(viewer_of(seat)),
          .token = draft.issue(TokenKind::seat, seat.seat, device),
          .member = member_number(seat)};
}

/// The seat's only token, which goes with the device that asked for it. Its owner then has the seat
/// back.
Seated hand_new_link(Draft& draft, Seat& seat, const Access& asked_with) {
  draft.origin = seat.link_origin = asked_with.origin;
  return hand_token(draft, seat, asked_with.device);
}

/// Those that the umpire can invite somebody to: both, or the one that is named.
Result<std::vector<Side>, Error> empty_sides(const HostedGame& game, const std::string& named) {
  const auto only = game.charter->ruleset->info().side_named(named);
  if (!named.empty() && !only) return Error{ErrorCode::bad_request, only.error()};
  std::vector<Side> sides;
  for (const Side side : both_sides) {
    if (game.commander(side).is_open && (!only || side == *only)) sides.push_back(side);
  }
  if (sides.empty()) return invite_used();
  return sides;
}

std::map<std::string, std::string> invites_from_umpire(Draft& draft,
                                                       const std::vector<Side>& sides) {
  std::map<std::string, std::string> invites;
  for (const Side side : sides)
    invites[draft.game.charter->side(side).id] =
        draft.issue(TokenKind::open_seat, draft.game.commander(side).seat);
  return invites;
}

void take_open_seat(Draft& draft, Seat& seat, const JoinRequest& request) {
  HostedGame& game = draft.game;
  const Side side = side_of(seat).value();
  seat.is_open = false;
  seat.name = request.name;
  seat.claim = hashed(request.claim);
  if (seat.role == Role::member) {
    const std::vector<std::string> groups = formations_of(game, seat);
    draft.say({Audience::only(side), LineKind::table,
               fmt::format("{} joins the {} side{}.", seat.name, game.charter->side(side).name,
                           groups.empty() ? "" : ", and commands " + list_in_words(groups))});
    return share_again(draft, side, seat.seat);
  }
  notify_umpire(draft, Occasion::news);
  if (game.status() == Status::inviting) {
    seat.entropy = entropy_in(game, {request.entropy});
    return begin_if_all_are_seated(draft);
  }
  draft.say(
      {Audience::everyone(), LineKind::table,
       fmt::format("{} now commands the {} side.", seat.name, game.charter->side(side).name)});
  restart_clock(draft, side);
}

MaybeError check_open(const HostedGame& game, const Access& invite) {
  if (!game.admits(invite)) return invite_withdrawn();
  if (!game.books.declined.empty() && game.seat(invite.seat).role == Role::commander)
    return Error{ErrorCode::invite_used,
                 fmt::format("{} has declined this pairing, so there will be no game.",
                             game.books.declined.front())};
  if (!game.seat(invite.seat).is_open)
    return Error{ErrorCode::invite_used,
                 "This invite has been used. If the seat is yours, open it from the browser or the "
                 "seat link that you joined with."};
  if (game.status() != Status::over) return std::nullopt;
  return Error{ErrorCode::game_over, "This game is over, so nobody can join it."};
}

/// Why a commander has no opponent to invite, if he has none.
MaybeError check_inviting(const HostedGame& game, SeatId seat) {
  if (game.umpire() != nullptr)
    return Error{ErrorCode::forbidden, "The umpire hands out the invites to this game."};
  if (game.status() == Status::inviting && (game.books.paired || game.books.kept_for))
    return Error{ErrorCode::invite_used,
                 "The other seat is kept for somebody, and needs no invite."};
  if (game.has_commander(enemy_of(game.side_of(seat)))) return invite_used();
  return std::nullopt;
}

void end_invites_to(Seat& open) {
  ++open.generation;
  open.uninvited = true;
}

void revoke(Draft& draft, Seat& seat) {
  ++seat.generation;
  seat.link_origin = {};
  seat.claim = seat.address = seat.pending_address = seat.webhook = std::nullopt;
  seat.read_to.reset();
  for (Seat& invited : draft.game.seats) {
    const bool is_theirs = seat.role == Role::umpire
                               ? invited.role == Role::commander
                               : seat.role == Role::commander && invited.role == Role::member &&
                                     invited.side == seat.side;
    if (invited.is_open && is_theirs) end_invites_to(invited);
  }
  if (seat.role == Role::commander) drop_offers_of(draft, side_of(seat).value());
}

void carry_notices_over(Seat& seat, const Seat& former) {
  seat.address = former.address;
  seat.time_zone = former.time_zone;
  seat.webhook = former.webhook;
  seat.address_origin = former.address_origin;
  seat.webhook_origin = former.webhook_origin;
  if (seat.address) seat.read_to = 0;
}

}  // namespace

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

Answer found_game(Draft& draft, const Founding& founding) {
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
    if (const auto sides = empty_sides(draft.game, ""))
      seated.invites = invites_from_umpire(draft, *sides);
  } else if (founding.opponent == Opponent::invite) {
    seated.invite = draft.issue(TokenKind::invite, founder.seat);
  }
  return RawJson{to_json(seated)};
}

void found_pairing(Draft& draft, const Founding& founding) {
  grant_charter(draft, founding);
  draft.game.books.paired = true;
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

Answer invitation_to(storage::Reader& reader, const HostedGame& game, const Access& invite) {
  const Seat& seat = game.seat(invite.seat);
  Terms terms = terms_of(game);
  terms.armies_known = armies_known_now(reader, game);
  if (invite.kind == TokenKind::open_seat) {
    if (MaybeError error = check_open(game, invite)) return std::move(*error);
    return RawJson{
        to_json(Invitation{terms, game.charter->side(side_of(seat).value()).id, name_of(seat.role),
                           formations_of(game, seat), game.status() != Status::inviting})};
  }
  const Side open = enemy_of(side_of(seat).value());
  if (game.has_commander(open)) return invite_used();
  if (!game.admits(invite)) return invite_withdrawn();
  return RawJson{to_json(Invitation{terms, game.charter->side(open).id})};
}

Answer join_game(Draft& draft, const Access& invite, const JoinRequest& request) {
  if (!draft.game.charter) return no_such_game();
  if (draft.game.suspended) return game_suspended();
  const TokenRequest wish{request.entropy, request.claim};
  if (invite.kind == TokenKind::open_seat) {
    Seat& seat = draft.game.seat(invite.seat);
    if (!draft.game.admits(invite) || !claims(wish, seat)) {
      if (MaybeError error = check_open(draft.game, invite)) return std::move(*error);
      take_open_seat(draft, seat, request);
    }
    // A member shares the secrets of whoever made the invite. A commander has a side of his own.
    draft.origin = seat.invite_origin =
        seat.role == Role::member ? invite.origin : storage::Origin{};
    return RawJson{
        to_json(invite.device ? hand_new_link(draft, seat, invite) : hand_token(draft, seat))};
  }
  const Side side = enemy_of(draft.game.side_of(invite.seat));
  if (!draft.game.has_commander(side)) {
    if (!draft.game.admits(invite)) return invite_withdrawn();
    sit(draft, side, request.name, wish);
  } else if (!claims(wish, draft.game.commander(side))) {
    return invite_used();
  }
  return RawJson{to_json(hand_token(draft, draft.game.commander(side)))};
}

Answer withdraw_invites(Draft& draft, SeatId seat, const std::string& side) {
  HostedGame& game = draft.game;
  if (game.seat(seat).role != Role::umpire) {
    if (MaybeError error = check_inviting(game, seat)) return std::move(*error);
    if (game.books.listed)
      return Error{ErrorCode::forbidden,
                   "Anybody at the club can take this challenge. To withdraw it, cancel the game."};
    game.seat(seat).uninvited = true;
    draft.write(storage::InvitesWithdrawn{game.id(), seat});
    return acknowledge();
  }
  const auto sides = empty_sides(game, side);
  if (!sides) return sides.error();
  for (const Side each : *sides) end_invites_to(game.commander(each));
  return acknowledge();
}

Answer invite_again(Draft& draft, SeatId seat, const std::string& side) {
  const HostedGame& game = draft.game;
  if (game.seat(seat).role == Role::umpire) {
    const auto sides = empty_sides(game, side);
    if (!sides) return sides.error();
    const std::map<std::string, std::map<std::string, std::string>> given{
        {"invites", invites_from_umpire(draft, *sides)}};
    return RawJson{to_json(given)};
  }
  if (MaybeError error = check_inviting(game, seat)) return std::move(*error);
  const std::map<std::string, std::string> given{{"invite", draft.issue(TokenKind::invite, seat)}};
  return RawJson{to_json(given)};
}

Result<SeatId, Error> open_seat(Draft& draft, Role role, Side side) {
  const SeatId seat = draft.game.add_seat(seat_kept_for(role, side)).seat;
  if (number_of(seat) / 2 < limits::seats_made) return seat;
  return Error{ErrorCode::too_large,
               fmt::format("This side has had its {} seats.", limits::seats_made)};
}

Answer with_invite(Draft& draft, const Answer& ack) {
  if (!ack) return ack;
  const Json stored = Json::parse(ack->text);
  const Seat& seat = draft.game.seat(stored.find("member").value().as<SeatId>());
  return acknowledge({.id = id_in(stored),
                      .invite = seat.is_open ? draft.issue(TokenKind::open_seat, seat.seat) : "",
                      .member = member_number(seat)});
}

void retire(Draft& draft, SeatId seat_id) {
  Seat& seat = draft.game.seat(seat_id);
  revoke(draft, seat);
  seat.role = Role::former;
  seat.side.reset();
  if (std::exchange(seat.is_open, false)) seat.name.clear();
  seat.invite_origin = {};
  seat.formations.clear();
  draft.write(storage::NotesRow{draft.game.id(), seat_id, ""});
}

Result<SeatId, Error> replace_commander(Draft& draft, Side side, Successor successor) {
  HostedGame& game = draft.game;
  const SeatId old = game.commander(side).seat;
  const auto opened = open_seat(draft, Role::commander, side);
  if (!opened) return opened;
  // The dice were settled with it.
  game.seat(*opened).entropy = game.seat(old).entropy;
  retire(draft, old);
  for (Part& part : game.books.parts) {
    if (part.keeper == old) part.keeper = *opened;
  }
  if (successor == Successor::computer) {
    for (const Seat* each : game.team(side)) {
      if (each->seat != *opened) retire(draft, each->seat);
    }
    Seat& seat = game.seat(*opened);
    seat.name = computer_name;
    seat.computer = true;
    seat.is_open = false;
    if (game.status() == Status::inviting) begin_if_all_are_seated(draft);
  }
  restart_clock(draft, side);
  return opened;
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

Founding plan_rematch(const HostedGame& finished, Side side, const SharedRuleset& ruleset,
                      const RematchRequest& request) {
  const Rematch& rematch = finished.books.rematch.value();
  storage::GameRow row = *finished.charter;
  row.game = rematch.game;
  row.secret = rematch.secret;
  row.signing_secret = new_secret({}, "signing");
  row.seed.reset();
  row.rules_version = ruleset->info().rules_version;
  return {std::move(row),
          ruleset,
          enemy_of(side),
          finished.commander(side).name,
          finished.commander(enemy_of(side)).computer ? Opponent::computer : Opponent::invite,
          request,
          finished.books.armies_known ||
                  finished.charter->scenario.starts_with(storage::campaign_prefix)
              ? std::optional(ArmiesKnown::from_last_game)
              : std::nullopt,
          finished.commander(enemy_of(side)).name,
          finished.commander(side),
          finished.books.listed,
          request.level ? request.level : finished.books.level};
}

Answer take_rematch_seat(Draft& draft, const Founding& founding, const Access& access) {
  const Side side = founding.side.value();
  if (draft.game.suspended) return game_suspended();
  if (!draft.game.charter) {
    seat_founder(draft, founding);
  } else if (!draft.game.has_commander(side)) {
    sit(draft, side, founding.name, founding.request);
  } else if (Seat& seat = draft.game.commander(side); std::exchange(seat.vacated, false)) {
    seat.claim = hashed(founding.request.claim);
  } else if (!claims(founding.request, seat)) {
    return Error{ErrorCode::invite_used,
                 "Your seat in the rematch has been taken. Open it on the device that took it, or "
                 "replace this game's link to take it again."};
  }
  carry_notices_over(draft.game.commander(side), founding.former.value());
  return RawJson{to_json(hand_new_link(draft, draft.game.commander(side), access))};
}

Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding) {
  const Side side = founding.side.value();
  if (!draft.game.charter || !draft.game.has_commander(side)) {
    if (Answer taken = take_rematch_seat(draft, founding, {}); !taken) return taken;
    draft.game.commander(side).vacated = true;
  }
  notify(draft, side, Occasion::asked);
  return RawJson{};
}

Answer replace_link(Draft& draft, const Access& access, const TokenRequest& request) {
  if (!draft.game.charter) return no_such_game();
  Seat& seat = draft.game.seat(access.seat);
  if (draft.game.admits(access)) {
    revoke(draft, seat);
    seat.claim = hashed(request.claim);
    const auto side = side_of(seat);
    draft.say(
        {viewer_of(seat), LineKind::table,
         fmt::format(
             "{} was replaced. The old one, and the links that it gave out, no longer work. "
             "Any mail address or webhook is removed.",
             side && draft.game.team(*side).size() > 1 ? "The link for the seat of " + seat.name
                                                       : "Your seat's link")});
  } else if (!claims(request, seat)) {
    return draft.game.refusal_of(access);
  }
  return RawJson{to_json(hand_new_link(draft, seat, access))};
}

Answer reissue_link(Draft& draft, SeatId seat_id) {
  Seat& seat = draft.game.seat(seat_id);
  revoke(draft, seat);
  // Both are told, so that a host cannot quietly hand a seat to somebody else.
  draft.say(fmt::format("The host has made a new link for the seat of {}.", seat.name));
  return RawJson{to_json(hand_token(draft, seat))};
}

void vacate(Draft& draft, Side side) {
  revoke(draft, draft.game.commander(side));
  draft.game.commander(side).vacated = true;
}

}  // namespace sealed
