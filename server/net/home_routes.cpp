// The routes of a player's home, and of the club's page.

#include "base/text.hpp"
#include "net/api.hpp"
#include "net/requests.hpp"
#include "referee/home/campaign_drafts.hpp"
#include "referee/home/devices.hpp"
#include "referee/home/holdings.hpp"

namespace sealed::net {

void Api::device_route(const std::string& method, const std::string& path,
                       std::function<void(const DeviceAccess&, const Call&)> handler) {
  const std::string whole = "/api/v1/me" + path;
  route(method, whole,
        [handler = std::move(handler)](const Call& call) { handler(call.device.value(), call); });
  routes_[whole][method].needs_a_device = true;
}

void Api::add_player_routes(const ServerInfo& server) {
  Homes& homes = referee_->homes();
  const auto make = [this, &homes](const Call& call) {
    with_body<PlayerRequest>(call, [&](const PlayerRequest& request) {
      if (MaybeError error = gate_->charge_new_player(call.request->caller.address))
        return call.reply(*error);
      homes.submit([request](HomeDraft& draft) { return make_player(draft, request); }, call.reply);
    });
  };
  route("POST", "/api/v1/players", make, 201);
  const auto link = [this, &homes](const Call& call) {
    with_body<LinkRequest>(call, [&](const LinkRequest& request) {
      const std::string& address = call.request->caller.address;
      if (MaybeError error = gate_->charge_guess(address)) return call.reply(*error);
      homes.submit([request](HomeDraft& draft) { return link_device(draft, request); },
                   [this, address, reply = call.reply](const Answer& answer) {
                     if (answer) gate_->refund_guess(address);
                     reply(answer);
                   });
    });
  };
  route("POST", "/api/v1/devices", link, 201);
  for (const auto& [path, kind] : {std::pair("/devices", storage::CodeKind::link),
                                   {"/recovery", storage::CodeKind::recovery}}) {
    device_route(
        "POST", path,
        [&homes, base = server.base_url, kind = kind](const DeviceAccess& access,
                                                      const Call& call) {
          with_body<CodeRequest>(call, [&](const CodeRequest& request) {
            const std::string site = base.value_or(request.site.value_or(
                "http://" +
                std::string(call.request->header("host").substr(0, limits::long_text_characters)) +
                "/"));
            homes.command(
                access,
                [kind, site](HomeDraft& draft, PlayerRow&, DeviceRow& device) {
                  return make_code(draft, device, kind, site);
                },
                call.reply);
          });
        });
  }
  device_route("DELETE", "/devices/*", [&homes](const DeviceAccess& access, const Call& call) {
    const bool keeps = parameter(*call.request, "keep") == "1";
    homes.revoke(access, last_part(*call.request),
                 keeps ? storage::Reach::own_keys : storage::Reach::everything, call.reply);
  });
  device_route("DELETE", "", [&homes](const DeviceAccess& access, const Call& call) {
    homes.erase(access, call.reply);
  });
  device_route("PUT", "", [this, &homes](const DeviceAccess& access, const Call& call) {
    with_body<ProfileRequest>(call, [&](const ProfileRequest& request) {
      if (MaybeError error =
              request.in_club.value_or(false)
                  ? gate_->check_passphrase(access.caller.address, request.passphrase)
                  : std::nullopt)
        return call.reply(*error);
      const auto change = [request](HomeDraft&, PlayerRow& player, DeviceRow&) {
        player.name = request.name.value_or(player.name);
        player.in_club = request.in_club.value_or(player.in_club);
        return acknowledge();
      };
      homes.command(access, change, call.reply);
    });
  });
}

void Api::add_home_routes() {
  Homes& homes = referee_->homes();
  device_route("GET", "", [&homes](const DeviceAccess& access, const Call& call) {
    homes.show(access, !parameter(*call.request, "put_away").empty(), call.reply);
  });
  device_route("POST", "/seats", [this](const DeviceAccess& access, const Call& call) {
    with_body<TakeSeatRequest>(call, [&](const TakeSeatRequest& request) {
      const auto seat = referee_->admit(single_line(request.token), access.caller);
      if (!seat) return call.reply(seat.error());
      referee_->command(
          *seat, Power::sit,
          [seat = *seat, device = access.device](Draft& draft) {
            return take_in(draft, seat, device);
          },
          call.reply);
    });
  });
  const auto holding_route = [this, &homes](const char* method,
                                            Answer (*run)(Draft&, const DeviceRow&, SeatId)) {
    device_route(method, "/games/*", [&homes, run](const DeviceAccess& access, const Call& call) {
      homes.on_holding(
          last_part(*call.request),
          [run, device = access.device](Draft& draft, SeatId seat) {
            return run(draft, device, seat);
          },
          call.reply);
    });
  };
  holding_route("POST", open_holding);
  holding_route("DELETE", forget_holding);
  device_route("PUT", "/games/*", [&homes](const DeviceAccess& access, const Call& call) {
    with_body<ShelveRequest>(call, [&](const ShelveRequest& request) {
      homes.on_holding(
          last_part(*call.request),
          [request, device = access.device](Draft& draft, SeatId seat) {
            return shelve(draft, device, seat, request);
          },
          call.reply);
    });
  });
  device_route("POST", "/campaigns", [&homes](const DeviceAccess& access, const Call& call) {
    with_body<TakeCampaignRequest>(call, [&](const TakeCampaignRequest& request) {
      homes.take_campaign(access, request, call.reply);
    });
  });
  device_route("POST", "/campaigns/*", [&homes](const DeviceAccess& access, const Call& call) {
    homes.open_campaign(access, last_part(*call.request), call.reply);
  });
}

void Api::add_draft_routes() {
  Homes& homes = referee_->homes();
  const auto keep = [this, &homes](const Call& call) {
    Request& request = *call.request;
    const auto admit = [this,
                        address = request.caller.address](const std::optional<std::string>& given) {
      return gate_->check_passphrase(address, given);
    };
    homes.keep_draft(call.device.value(), last_part(request), std::move(request.body), admit,
                     [ticket = std::move(request.upload),
                      reply = responding(call.respond)](const Answer& answer) { reply(answer); });
  };
  routes_["/api/v1/me/drafts/*"]["POST"] = {.handle = keep, .needs_a_device = true};
  device_route("GET", "/drafts/*", [this, &homes](const DeviceAccess& access, const Call& call) {
    if (MaybeError error = gate_->charge_draft(access.caller.address)) return call.reply(*error);
    homes.show_draft(access, last_part(*call.request), parameter(*call.request, "unless"),
                     call.long_reply());
  });
  device_route("DELETE", "/drafts/*", [&homes](const DeviceAccess& access, const Call& call) {
    const auto throw_away = [id = last_part(*call.request)](HomeDraft& draft, PlayerRow& player,
                                                            DeviceRow&) {
      return throw_campaign_draft_away(draft, player.player, id);
    };
    homes.command(access, throw_away, call.reply);
  });
}

void Api::add_players_notice_routes() {
  device_route("PUT", "/email", [this](const DeviceAccess& access, const Call& call) {
    with_body<EmailRequest>(call, [&](const EmailRequest& request) {
      if (MaybeError error =
              request.address.empty() ? std::nullopt : gate_->charge_mail(access.asker()))
        return call.reply(*error);
      post_->set_address(access, request, call.reply);
    });
  });
  device_route("PUT", "/webhook", [this](const DeviceAccess& access, const Call& call) {
    with_body<WebhookRequest>(call, [&](const WebhookRequest& request) {
      post_->set_webhook(access, request, call.reply);
    });
  });
  device_route("PUT", "/push", [this](const DeviceAccess& access, const Call& call) {
    with_body<PushRequest>(
        call, [&](const PushRequest& request) { post_->set_push(access, request, call.reply); });
  });
  device_route("DELETE", "/push", [this](const DeviceAccess& access, const Call& call) {
    post_->set_push(access, std::nullopt, call.reply);
  });
  route("POST", "/api/v1/push/renew", [this](const Call& call) {
    with_body<PushRenewal>(
        call, [&](const PushRenewal& request) { post_->renew_push(request, call.reply); });
  });
}

void Api::add_club_routes(const ServerInfo& server) {
  const auto club_route = [this, is_on = server.club.has_value()](
                              const char* method, const char* path, const Handler& handler,
                              int status) {
    const auto guarded = [this, is_on, handler](const Call& call) {
      if (!is_on)
        return call.reply(
            Error{ErrorCode::not_found,
                  "This server has no club page. Its host can turn one on with --club."});
      if (MaybeError error =
              gate_->check_passphrase(call.request->caller.address, bearer_token(*call.request)))
        return call.reply(*error);
      handler(call);
    };
    route(method, path, guarded, status);
  };
  const auto show = [this, name = server.club.value_or("")](const Call& call) {
    if (MaybeError error = gate_->charge_draft(call.request->caller.address))
      return call.reply(*error);
    referee_->club(name, call.request->caller, call.reply);
  };
  club_route("GET", "/api/v1/club", show, 200);
  const auto pair = [this](const Call& call) {
    with_body<PairingRequest>(call, [&](const PairingRequest& request) {
      make_game(call, [&](const OnAnswer& reply) { referee_->pair(request, reply); });
    });
  };
  club_route("POST", "/api/v1/club/pairings", pair, 201);
}

}  // namespace sealed::net
