#include "referee/home/holdings.hpp"

#include <fmt/core.h>
#include "base/json_writer.hpp"
#include "protocol/limits.hpp"
#include "referee/game/notices.hpp"
#include "referee/game/refusals.hpp"
#include "referee/home/revoking.hpp"
#include "referee/parts/parts.hpp"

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

/// A seat counts for the first home that takes it in. But one player cannot be both commanders: a
/// second home may take one of them over, and a finished game keeps its result.
bool comes_to_count_for(const HostedGame& game, const Seat& seat, const std::string& player) {
  const auto commands_against = [&](const std::optional<std::string>& somebody) {
    return std::ranges::any_of(game.seats, [&](const Seat& other) {
      return other.seat != seat.seat && other.role == Role::commander && other.player == somebody;
    });
  };
  if (game.status() != Status::over) return !seat.player || commands_against(seat.player);
  return !seat.player && !commands_against(player);
}

}  // namespace

Answer take_in(Draft& draft, const Access& access, const storage::DeviceRow& device) {
  if (!is_still_linked(draft, device)) return device_revoked();
  storage::Reader& reader = draft.reader();
  Seat& seat = draft.game.seat(access.seat);
  draft.write(storage::TokenBound{access.token_hash, device.device});
  const auto earlier = reader.holding(device.player, seat.game, seat.seat);
  const storage::Origin origin = origin_abroad(reader, access.origin, device.player);
  // A seat that came through somebody else's device is its player's own once it has come without.
  if (earlier && holds(draft.game, *earlier) && !earlier->invited &&
      (earlier->origin.empty() || !origin.empty()))
    return acknowledge();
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
  holding.origin = origin;
  if (comes_to_count_for(draft.game, seat, device.player)) seat.player = device.player;
  pass_on_notices(draft, holding, {}, reader.player(device.player).value_or(storage::PlayerRow{}));
  draft.write(std::move(holding));
  return acknowledge();
}

Answer open_holding(Draft& draft, const storage::DeviceRow& device, SeatId seat_id) {
  const auto holding = holding_of(draft, device, seat_id);
  if (!holding) return holding.error();
  draft.origin = holding->origin;
  const Seat& seat = draft.game.seat(seat_id);
  Seated seated{.game = seat.game,
                .side = draft.game.info().name_for(viewer_of(seat)),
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
  decline_pairing(draft, *holding);
  draft.write(storage::HoldingDropped{device.player, holding->game, seat});
  return acknowledge();
}

void decline_pairing(Draft& draft, const HoldingRow& holding) {
  if (!holds(draft.game, holding) || !draft.game.seat(holding.seat).is_open) return;
  Seat& seat = draft.game.seat(holding.seat);
  draft.say(fmt::format("{} declines the pairing.", seat.name));
  draft.game.books.terms.declined.push_back(seat.name);
  seat.player.reset();
  alert(draft, enemy_of(side_of(seat).value()));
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
  const bool has_new_webhook = passes(seat.webhook, before.webhook, player.webhook);
  if (has_new_webhook) seat.webhook_origin = player.webhook_origin | holding.origin;
  if (has_new_webhook ||
      (seat.webhook == player.webhook && seat.webhook_trouble == before.webhook_trouble)) {
    seat.webhook_gone = player.webhook_gone;
    seat.webhook_trouble = player.webhook_trouble;
  }
  const bool has_new_address = passes(seat.address, before.address, player.address);
  if (!seat.time_zone || has_new_address) seat.time_zone = player.time_zone;
  if (!has_new_address) return;
  seat.address_origin = player.address_origin | holding.origin;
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
  if (is_own || seat.webhook == player.webhook) remove_webhook(seat);
  if (!is_own && seat.address != player.address) return;
  seat.address = seat.pending_address = seat.refused_address = seat.time_zone = std::nullopt;
  draft.write(storage::SeatMailErased{seat.game, seat.seat});
}

}  // namespace sealed
