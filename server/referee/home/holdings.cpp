#include "referee/home/holdings.hpp"

#include <fmt/core.h>
#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/notices.hpp"
#include "referee/parts.hpp"
#include "referee/refusals.hpp"

namespace sealed {

namespace {

using storage::HoldingRow;

bool holds(const HostedGame& game, const HoldingRow& holding) {
  return game.charter && game.seat(holding.seat).generation == holding.generation;
}

/// The device may have been revoked, or linked to another player, while its command waited.
bool is_still_linked(const Draft& draft, const storage::DeviceRow& device) {
  const auto now = draft.reader().device(device.device);
  return now && now->player == device.player;
}

Result<HoldingRow, Error> holding_of(const Draft& draft, const storage::DeviceRow& device,
                                     SeatId seat) {
  if (!is_still_linked(draft, device)) return device_revoked();
  auto holding = draft.game.charter ? draft.reader().holding(device.player, draft.game.id(), seat)
                                    : std::nullopt;
  if (holding && holds(draft.game, *holding)) return std::move(*holding);
  return Error{ErrorCode::not_found,
               "That game is not among yours. It may have been cancelled, or its link replaced."};
}

}  // namespace

Answer take_in(Draft& draft, const Access& access, const storage::DeviceRow& device) {
  if (!is_still_linked(draft, device)) return device_revoked();
  storage::Reader& reader = draft.reader();
  Seat& seat = draft.game.seat(access.seat);
  draft.write(storage::TokenBound{access.token_hash, device.device});
  const auto earlier = reader.holding(device.player, seat.game, seat.seat);
  if (earlier && holds(draft.game, *earlier) && !earlier->invited) return acknowledge();
  if (!earlier && reader.count_holdings(device.player) >= limits::games_at_home)
    return Error{ErrorCode::too_large,
                 fmt::format("A home can hold {} games. Forget some that are finished.",
                             limits::games_at_home)};
  if (reader.count_holders(seat) >= limits::holders_of_a_seat)
    return Error{ErrorCode::too_large,
                 "Too many players have this seat in their homes. Replace its link."};
  HoldingRow holding = earlier.value_or(HoldingRow{device.player, seat.game, seat.seat});
  holding.generation = seat.generation;
  holding.invited = false;
  if (!seat.player) seat.player = device.player;
  pass_on_notices(draft, holding, {}, reader.player(device.player).value_or(storage::PlayerRow{}));
  draft.write(std::move(holding));
  return acknowledge();
}

Answer open_holding(Draft& draft, const storage::DeviceRow& device, SeatId seat_id) {
  if (const auto holding = holding_of(draft, device, seat_id); !holding) return holding.error();
  const Seat& seat = draft.game.seat(seat_id);
  Seated seated{.game = seat.game,
                .side = draft.game.charter->ruleset->info().name_for(viewer_of(seat)),
                .token = "",
                .member = member_number(seat)};
  (seat.is_open ? seated.invite : seated.token) =
      draft.issue(seat.is_open ? TokenKind::open_seat : TokenKind::seat, seat_id, device.device);
  return RawJson{to_json(seated)};
}

Answer shelve(Draft& draft, const storage::DeviceRow& device, SeatId seat,
              const ShelveRequest& request) {
  auto holding = holding_of(draft, device, seat);
  if (!holding) return holding.error();
  if (request.put_away.value_or(false) && draft.game.status() != Status::over)
    return Error{ErrorCode::not_finished, "A game can be put away once it is over."};
  holding->title = request.title.value_or(holding->title);
  holding->put_away = request.put_away.value_or(holding->put_away);
  draft.write(std::move(*holding));
  return acknowledge();
}

Answer forget_holding(Draft& draft, const storage::DeviceRow& device, SeatId seat) {
  const auto holding = holding_of(draft, device, seat);
  if (!holding) return holding.error();
  pass_on_notices(draft, *holding,
                  draft.reader().player(device.player).value_or(storage::PlayerRow{}), {});
  if (Seat& kept = draft.game.seat(seat); kept.is_open && kept.player == device.player) {
    draft.say(fmt::format("{} declines the pairing.", kept.name));
    kept.player.reset();
    notify(draft, enemy_of(side_of(kept).value()), Occasion::news);
  }
  draft.write(storage::HoldingDropped{device.player, holding->game, seat});
  return acknowledge();
}

void pass_on_notices(Draft& draft, const HoldingRow& holding, const storage::PlayerRow& before,
                     const storage::PlayerRow& player) {
  if (!holds(draft.game, holding) || draft.game.seat(holding.seat).is_open) return;
  Seat& seat = draft.game.seat(holding.seat);
  const auto passes = [&](std::optional<std::string>& own, const auto& old, const auto& fresh) {
    if (old == fresh || (own ? own != old : draft.game.status() == Status::over)) return false;
    own = fresh;
    return own.has_value();
  };
  if (passes(seat.webhook, before.webhook, player.webhook)) seat.webhook_gone = false;
  const bool has_new_address = passes(seat.address, before.address, player.address);
  if (!seat.time_zone || has_new_address) seat.time_zone = player.time_zone;
  if (!has_new_address) return;
  seat.read_to = seat.read_to.value_or(0);
  if (is_awaited(draft.game, seat.seat)) {
    storage::LetterRow letter =
        new_letter(draft, seat.seat, storage::LetterKind::dispatch, name_of(Occasion::turn));
    letter.content = name_of(Occasion::turn);
    draft.write(std::move(letter));
  }
}

void erase_notices(Draft& draft, const HoldingRow& holding, const storage::PlayerRow& player) {
  if (!holds(draft.game, holding)) return;
  Seat& seat = draft.game.seat(holding.seat);
  const bool is_own = draft.reader().count_holders(seat) == 1;
  if (is_own || seat.webhook == player.webhook) seat.webhook.reset();
  if (!is_own && seat.address != player.address) return;
  seat.address = seat.pending_address = seat.refused_address = seat.time_zone = std::nullopt;
  draft.write(storage::SeatMailErased{seat.game, seat.seat});
}

}  // namespace sealed
