// How a player is told of every game at once. Only a device's key can set these.

#include "base/text.hpp"
#include "post/basics/address.hpp"
#include "post/basics/local_time.hpp"
#include "post/notices/push.hpp"
#include "post/notices/webhook.hpp"
#include "post/post_office.hpp"
#include "referee/game/notices.hpp"
#include "referee/home/devices.hpp"

namespace sealed::post {
namespace {

void subscribe(HomeDraft& draft, DeviceRow& device, const std::optional<PushRequest>& request) {
  if (request && request->endpoint != device.endpoint)
    draft.write(storage::PushDropped{request->endpoint});
  const PushRequest given = request.value_or(PushRequest{});
  device.endpoint = request ? std::optional(given.endpoint) : std::nullopt;
  std::tie(device.p256dh, device.auth) = std::tie(given.keys.p256dh, given.keys.auth);
  device.push_trouble.clear();
}

}  // namespace

void PostOffice::set_address(const DeviceAccess& access, const EmailRequest& request,
                             const OnAnswer& reply) {
  const auto address = address_in(request);
  if (!address) return reply(address.error());
  const auto change = [this, address = *address, zone = known_zone(request.time_zone)](
                          HomeDraft& draft, PlayerRow& player, DeviceRow& device) -> Answer {
    if (zone) player.time_zone = zone;
    if (address.empty()) player.address.reset();
    player.pending_address.reset();
    if (address.empty() || player.address == address) return acknowledge();
    if (MaybeError error = allow_confirmation(address)) return std::move(*error);
    player.pending_address = address;
    player.pending_origin = {device.device};
    player.refused_address.reset();
    storage::LetterRow letter = new_letter(storage::LetterKind::confirmation,
                                           "confirm/" + player.player, services_.now().count());
    letter.address = address;
    letter.content = player.player;
    draft.write(std::move(letter));
    return acknowledge();
  };
  services_.referee->homes().command(access, change, [this, reply](const Answer& answer) {
    letters_posted();
    reply(answer);
  });
}

void PostOffice::confirm_player(const std::string& code, const OnAnswer& reply) {
  const auto found = std::make_shared<storage::CodeRow>();
  const auto look = [code, found](HomeDraft& draft) -> Answer {
    const auto row = code_for(draft, code);
    if (!row || row->kind != storage::CodeKind::confirm) return key_is_dead();
    *found = *row;
    return RawJson{};
  };
  const auto settle = [this, found](HomeDraft&, PlayerRow& player) -> Answer {
    if (player.address == found->address)
      return acknowledge(
          {.no_mail = "This address was confirmed already, so there is nothing more to do."});
    if (player.pending_address != found->address) return key_is_dead();
    player.address = std::exchange(player.pending_address, std::nullopt);
    player.address_origin = std::exchange(player.pending_origin, {});
    confirmations_.restore(inbox_of(found->address));
    return acknowledge();
  };
  Homes& homes = services_.referee->homes();
  homes.submit(look, [&homes, found, settle, reply](const Answer& looked) {
    looked ? homes.change(found->player, settle, reply) : reply(looked);
  });
}

void PostOffice::answer_players_confirmation(const std::string& code, bool declined,
                                             const OnAnswer& done) {
  // A code that has lapsed is no reason to try the mail again.
  const OnAnswer settle = [done](const Answer& answer) {
    done(answer || answer.error().will_pass() ? answer : acknowledge());
  };
  if (!declined) return confirm_player(code, settle);
  const auto decline = [code](HomeDraft& draft) {
    const auto row = code_for(draft, code);
    auto player = row ? draft.reader.player(row->player) : std::nullopt;
    if (player && player->pending_address == row.value().address) {
      player->pending_address.reset();
      draft.write(std::move(*player));
    }
    return acknowledge();
  };
  services_.referee->homes().submit(decline, settle);
}

void PostOffice::stop_players(const std::string& address, const OnAnswer& reply) {
  const auto stop = [address](HomeDraft& draft) {
    std::vector<PlayerRow> players = draft.reader.players_at(address);
    std::ranges::move(draft.reader.players_confirming(address), std::back_inserter(players));
    for (PlayerRow& player : players) {
      for (std::optional<std::string>* each : {&player.address, &player.pending_address}) {
        if (*each && fold(**each) == fold(address)) each->reset();
      }
      draft.write(std::move(player));
    }
    return acknowledge();
  };
  services_.referee->homes().submit(stop, reply);
}

void PostOffice::set_webhook(const DeviceAccess& access, const WebhookRequest& request,
                             const OnAnswer& reply) {
  const std::string url = single_line(request.url);
  if (MaybeError error = url.empty() ? std::nullopt : check_webhook(url, settings_.webhook_hosts))
    return reply(std::move(*error));
  const auto change = [url](HomeDraft&, PlayerRow& player, DeviceRow& device) {
    if (player.webhook != url) player.webhook_origin = {device.device};
    player.webhook_gone = false;
    player.webhook_trouble.clear();
    player.webhook = url.empty() ? std::nullopt : std::optional(url);
    return acknowledge();
  };
  services_.referee->homes().command(access, change, reply);
}

void PostOffice::set_push(const DeviceAccess& access, const std::optional<PushRequest>& request,
                          const OnAnswer& reply) {
  if (MaybeError error = request ? check_subscription(*request, settings_) : std::nullopt)
    return reply(std::move(*error));
  const auto change = [request](HomeDraft& draft, PlayerRow& player, DeviceRow& device) {
    subscribe(draft, device, request);
    if (const auto zone = request ? known_zone(request->time_zone) : std::nullopt)
      player.time_zone = zone;
    return acknowledge();
  };
  services_.referee->homes().command(access, change, reply);
}

void PostOffice::renew_push(const PushRenewal& request, const OnAnswer& reply) {
  if (MaybeError error = check_subscription(request, settings_)) return reply(std::move(*error));
  const auto renew = [request](HomeDraft& draft) -> Answer {
    auto device = draft.reader.device_subscribed_with(request.former);
    if (!device)
      return Error{ErrorCode::unauthorized,
                   "No device has that subscription. Turn notices on again on the site."};
    subscribe(draft, *device, request);
    draft.write(std::move(*device));
    return acknowledge();
  };
  services_.referee->homes().submit(renew, reply);
}

}  // namespace sealed::post
