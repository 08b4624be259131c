#include "referee/seats/rematch.hpp"

#include <fmt/core.h>

#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/seats/sitting.hpp"

namespace sealed {
namespace {

void carry_notices_over(Seat& seat, const Seat& former) {
  seat.address = former.address;
  seat.time_zone = former.time_zone;
  seat.webhook = former.webhook;
  seat.webhook_gone = former.webhook_gone;
  seat.webhook_trouble = former.webhook_trouble;
  seat.address_origin = former.address_origin;
  seat.webhook_origin = former.webhook_origin;
  if (seat.address) seat.read_to = 0;
}

}  // namespace

Answer agree_rematch(Draft& draft, Side side) {
  HostedGame& game = draft.game;
  if (game.status() != Status::over) {
    return Error{ErrorCode::not_finished, "A rematch can be offered once this game is over."};
  }
  auto& rematch = game.books.terms.rematch;
  if (!rematch) rematch = {new_game_id(), new_secret({}, "secret")};
  if (!std::exchange(rematch->agreed[side], true)) {
    draft.say(fmt::format("{} {} a rematch, with sides swapped.", game.commander(side).name,
                          rematch->agreed[enemy_of(side)] ? "accepts" : "offers"));
    if (!rematch->agreed[enemy_of(side)]) notify(draft, enemy_of(side), Occasion::news);
  }
  return RawJson{};
}

Founding plan_rematch(const HostedGame& finished, Side side, const SharedRuleset& ruleset,
                      const RematchRequest& request) {
  const Rematch& rematch = finished.books.terms.rematch.value();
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
          finished.books.terms.armies_known ||
                  finished.charter->scenario.starts_with(storage::campaign_prefix)
              ? std::optional(ArmiesKnown::from_last_game)
              : std::nullopt,
          finished.commander(enemy_of(side)).name,
          finished.commander(side),
          finished.books.terms.listed,
          request.level ? request.level : finished.books.terms.level};
}

Result<Seated, Error> take_rematch_seat(Draft& draft, const Founding& founding,
                                        const Access& access) {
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
  return hand_new_link(draft, draft.game.commander(side), access);
}

Answer take_rematch_seat_by_mail(Draft& draft, const Founding& founding) {
  const Side side = founding.side.value();
  if (!draft.game.charter || !draft.game.has_commander(side)) {
    if (const auto taken = take_rematch_seat(draft, founding, {}); !taken) return taken.error();
    draft.game.commander(side).vacated = true;
  }
  notify(draft, side, Occasion::asked);
  return RawJson{};
}

}  // namespace sealed
