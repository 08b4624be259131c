#include "net/api.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/containment.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "net/requests.hpp"
#include "referee/game/refusals.hpp"
#include "referee/seats/invites.hpp"
#include "referee/seats/team.hpp"

namespace sealed::net {
namespace {

constexpr std::string_view mail_path = "/api/v1/mail";

Result<FrameRange, Error> frames_in(const Request& request) {
  const auto from = number_in(request, "from", "the number of a frame, counted from 0");
  if (!from) return from.error();
  const auto count = number_in(request, "count", "a number of frames", FrameRange().count);
  if (!count) return count.error();
  return FrameRange{*from, *count};
}

template <class Routes>
Response wrong_method(const Request& request, const Routes& routes) {
  std::vector<std::string> methods;
  methods.reserve(routes.size());
  for (const auto& [method, route] : routes) methods.push_back(method);
  Response response =
      response_for({ErrorCode::method_not_allowed,
                    fmt::format("{} takes {}, not {}.", request.path, list_in_words(methods, "or"),
                                quoted_extract(request.method))});
  response.headers.emplace_back("Allow", fmt::format("{}", fmt::join(methods, ", ")));
  return response;
}

}  // namespace

Api::Api(Referee& referee, post::PostOffice& post, Gate& gate, Assets assets,
         const ServerInfo& server)
    : referee_(&referee),
      post_(&post),
      gate_(&gate),
      assets_(std::move(assets)),
      scenarios_(referee, gate) {
  add_public_routes(server);
  add_scenario_routes();
  add_campaign_routes();
  add_workshop_routes();
  add_seat_routes();
  add_umpire_and_team_routes();
  add_thinking_routes();
  add_mail_routes();
  add_player_routes(server);
  add_home_routes();
  add_draft_routes();
  add_players_notice_routes();
  add_club_routes(server);
}

OnLongAnswer Api::Call::long_reply() const {
  return [send = respond, gzip = request->accepts_gzip()](const LongAnswer& answer) {
    send(response_for(answer, gzip));
  };
}

void Api::route(const std::string& method, const std::string& path, Handler handler, int status) {
  routes_[path][method].handle = [handler = std::move(handler), status](Call& call) {
    const Request& request = *call.request;
    auto body = parse_message(request.method == "GET" ? std::string_view() : request.body);
    if (!body) return call.respond(response_for(body.error()));
    call.reply = responding(call.respond, status, id_in(*body));
    call.body = std::move(*body);
    handler(call);
  };
}

void Api::seat_route(const std::string& method, const std::string& path, SeatHandler handler) {
  route(method, "/api/v1" + path, [handler = std::move(handler)](const Call& call) {
    if (!call.access) return call.reply(call.access.error());
    handler(*call.access, call);
  });
}

template <class Body>
void Api::seat_route(const std::string& method, const std::string& path,
                     void (Referee::*call)(const Access&, const Body&, const OnAnswer&)) {
  seat_route(method, path, [this, call](const Access& access, const Call& incoming) {
    with_body<Body>(incoming,
                    [&](const Body& body) { (referee_->*call)(access, body, incoming.reply); });
  });
}

void Api::make_game(const Call& call, const std::function<void(const OnAnswer&)>& make) const {
  const std::string& address = call.request->caller.address;
  if (MaybeError error = gate_->charge_new_game(address)) return call.reply(*error);
  make([this, address, reply = call.reply](const Answer& answer) {
    // One whose rules broke down has had its cost.
    if (!answer && answer.error().code != ErrorCode::game_suspended)
      gate_->refund_new_game(address);
    reply(answer);
  });
}

void Api::add_public_routes(const ServerInfo& server) {
  const auto describe = [asset = Asset(".json", to_json(server))](const Call& call) {
    call.respond(asset.serve(*call.request));
  };
  routes_["/api/v1/server"]["GET"] = {describe, true};
  route("GET", "/healthz", [this](const Call& call) {
    const MaybeError trouble = referee_->trouble();
    call.reply(trouble ? Answer(*trouble) : RawJson{R"({"status":"ok"})"});
  });
  routes_["/healthz"]["GET"].free = true;
  route("GET", std::string(socket_path), [](const Call& call) {
    call.reply(
        Error{ErrorCode::bad_request,
              "This path takes a WebSocket. If there is a proxy in front, it must pass on the "
              "Upgrade and Connection headers."});
  });
  const auto create = [this](const Call& call) {
    with_body<CreateRequest>(call, [&](const CreateRequest& request) {
      const Caller& caller = call.request->caller;
      if (MaybeError error = gate_->check_passphrase(caller.address, request.passphrase))
        return call.reply(*error);
      make_game(call, [&](const OnAnswer& reply) { referee_->create(request, reply, caller); });
    });
  };
  route("POST", "/api/v1/games", create, 201);
  route("POST", "/api/v1/join", [this](const Call& call) {
    with_body<JoinRequest>(
        call, [&](const JoinRequest& request) { referee_->join(request, call.reply); });
  });
}

void Api::add_seat_routes() {
  const auto reading = [this](const std::string& path,
                              void (Referee::*read)(const Access&, const OnAnswer&)) {
    seat_route("GET", path, [this, read](const Access& access, const Call& call) {
      (referee_->*read)(access, call.reply);
    });
  };
  const auto inviting = [this](const char* method, auto run) {
    seat_route(method, "/seat/invite", [this, run](const Access& access, const Call& call) {
      const auto command = [run, seat = access.seat, side = parameter(*call.request, "side")](
                               Draft& draft) { return in_json(run(draft, seat, side)); };
      referee_->command(access, Power::manage, command, call.reply);
    });
  };
  seat_route("GET", "/seat", [this](const Access& access, const Call& call) {
    const auto since = number_in(*call.request, "since", "the number of a line");
    if (!since) return call.reply(since.error());
    referee_->view(access, *since, call.long_reply(), parameter(*call.request, "as"));
  });
  seat_route("DELETE", "/seat", [this](const Access& access, const Call& call) {
    referee_->cancel(access, call.reply);
  });
  reading("/invite", &Referee::invitation);
  reading("/seat/scenario", &Referee::own_scenario);
  reading("/seat/notes", &Referee::notes);
  inviting("POST", invite_again);
  inviting("DELETE", withdraw_invites);
  seat_route("POST", "/seat/spectators", [this](const Access& access, const Call& call) {
    referee_->invite_spectators(access, call.reply);
  });
  seat_route("POST", "/seat/preview", &Referee::preview);
  seat_route("POST", "/seat/order", &Referee::act<OrderRequest>);
  seat_route("POST", "/seat/unseal", &Referee::act<UnsealRequest>);
  seat_route("POST", "/seat/withdraw", &Referee::act<WithdrawRequest>);
  seat_route("POST", "/seat/resign", &Referee::act<ResignRequest>);
  seat_route("POST", "/seat/chat", &Referee::act<ChatRequest>);
  seat_route("POST", "/seat/offer", &Referee::act<OfferRequest>);
  seat_route("POST", "/seat/clock", &Referee::work_clock);
  seat_route("PUT", "/seat/notes", &Referee::act<Notes>);
  seat_route("POST", "/seat/rematch", [this](const Access& access, const Call& call) {
    with_body<RematchRequest>(call, [&](const RematchRequest& request) {
      make_game(call, [&](const OnAnswer& reply) { referee_->rematch(access, request, reply); });
    });
  });
  seat_route("POST", "/seat/link", &Referee::replace_link);
}

void Api::add_umpire_and_team_routes() {
  seat_route("POST", "/seat/rewind", &Referee::act<RewindRequest>);
  seat_route("POST", "/seat/ruling", &Referee::act<RulingRequest>);
  seat_route("POST", "/seat/ruling/preview", &Referee::preview_ruling);
  seat_route("POST", "/seat/handover", &Referee::act<HandOverRequest>);
  seat_route("POST", "/seat/team", &Referee::act<TeamRequest>);
  const auto member_in = [](const Call& call) {
    return SeatId{to_integer(last_part(*call.request)).value_or(-1)};
  };
  seat_route("PUT", "/seat/team/*", [this, member_in](const Access& access, const Call& call) {
    with_body<TeamRequest>(call, [&](const TeamRequest& request) {
      referee_->command(
          access, Power::command,
          [by = access.seat, member = member_in(call), request](Draft& draft) {
            return in_json(regroup(draft, by, member, request));
          },
          call.reply);
    });
  });
  seat_route("DELETE", "/seat/team/*", [this, member_in](const Access& access, const Call& call) {
    referee_->command(
        access, Power::sit,
        [by = access.seat, member = member_in(call)](Draft& draft) {
          return in_json(remove_member(draft, by, member));
        },
        call.reply);
  });
}

void Api::add_thinking_routes() {
  const auto thinking = [this](const std::string& path, const SeatHandler& think) {
    seat_route("GET", path, [this, think](const Access& access, const Call& call) {
      if (MaybeError error = gate_->charge_thinking(access.asker())) return call.reply(*error);
      think(access, call);
    });
  };
  thinking("/seat/history", [this](const Access& access, const Call& call) {
    const auto frames = frames_in(*call.request);
    if (!frames) return call.reply(frames.error());
    referee_->history(access, parameter(*call.request, "as"), *frames, call.long_reply());
  });
  thinking("/seat/suggestion", [this](const Access& access, const Call& call) {
    referee_->suggestion(access, call.reply);
  });
  thinking("/seat/examples", [this](const Access& access, const Call& call) {
    referee_->examples(access, call.reply);
  });
  thinking("/seat/record", [this](const Access& access, const Call& call) {
    referee_->record(access, call.long_reply());
  });
  thinking("/seat/report", [this](const Access& access, const Call& call) {
    const auto as_a_page = [respond = call.respond,
                            gzip = call.request->accepts_gzip()](const LongAnswer& answer) {
      Response response = response_for(answer, gzip);
      if (answer) response.content_type = "text/html; charset=utf-8";
      respond(std::move(response));
    };
    referee_->report(access, assets_.content_of("css/after-action.css"), as_a_page);
  });
}

void Api::add_mail_routes() {
  seat_route("PUT", "/seat/email", [this](const Access& access, const Call& call) {
    with_body<EmailRequest>(call, [&](const EmailRequest& request) {
      const MaybeError error =
          request.address.empty() ? std::nullopt : gate_->charge_mail(access.asker());
      if (error) return call.reply(*error);
      post_->set_address(access, request, call.reply);
    });
  });
  seat_route("PUT", "/seat/webhook", [this](const Access& access, const Call& call) {
    with_body<WebhookRequest>(call, [&](const WebhookRequest& request) {
      post_->set_webhook(access, request, call.reply);
    });
  });
  route("POST", "/api/v1/mail/links", [this](const Call& call) {
    with_body<LinksRequest>(call, [&](const LinksRequest& request) {
      if (MaybeError error = gate_->charge_mail({call.request->caller.address}))
        return call.reply(*error);
      post_->mail_links(request, call.reply);
    });
  });
  route("POST", "/api/v1/mail/confirm", [this](const Call& call) {
    with_body<KeyRequest>(
        call, [&](const KeyRequest& request) { post_->confirm(request.key, call.reply); });
  });
  // Only the bearer of the host's secret gets this far.
  const auto take = [this](const Call& call) {
    post_->take(std::move(call.request->body), responding(call.respond));
  };
  routes_[std::string(mail_path)]["POST"] = {take, true};
  // A mail program's own button posts a form here (RFC 8058), and a person who opens it gets ours.
  auto& stop = routes_["/api/v1/mail/stop"];
  stop["POST"].handle = [this](const Call& call) {
    post_->stop(parameter(*call.request, "key"), responding(call.respond));
  };
  stop["GET"].handle = [](const Call& call) {
    std::string key = parameter(*call.request, "key");
    std::erase_if(key, [](unsigned char c) { return std::isalnum(c) == 0; });
    call.respond({303, "", "text/plain", {{"Location", "../../../#/stop/" + key}}});
  };
}

void Api::add_metrics(const std::string& token, std::function<void(const OnAnswer&)> measure) {
  routes_["/metrics"]["GET"].handle = [token, measure = std::move(measure)](const Call& call) {
    if (!same_secret(bearer_token(*call.request), token))
      return call.respond(
          response_for({ErrorCode::unauthorized, "This call needs the host's --metrics-token."}));
    measure([respond = call.respond](const Answer& answer) {
      respond(answer ? Response{200, answer->text, "text/plain; version=0.0.4; charset=utf-8"}
                     : response_for(answer.error()));
    });
  };
}

Result<std::size_t, Error> Api::body_limit(Request& request) const {
  if (request.method != "POST") return limits::message_bytes;
  if (takes_a_file(request.path)) return admit_file(request);
  if (request.path != mail_path) return limits::message_bytes;
  if (MaybeError error = post_->check_secret(bearer_token(request))) return std::move(*error);
  return limits::mail_bytes;
}

void Api::follow(const Route& route, Request& request, const Respond& respond) const {
  if (MaybeError error = gate_->check_origin(request)) return respond(response_for(*error));
  const std::string token = route.free ? "" : bearer_token(request);
  Call call{&request, referee_->admit(route.needs_a_device ? "" : token, request.caller), respond};
  if (route.needs_a_device) {
    auto device = referee_->homes().admit(token, request.caller);
    if (!device) {
      const bool is_a_guess = device.error().code == ErrorCode::unauthorized;
      const MaybeError too_many =
          is_a_guess ? gate_->charge_guess(request.caller.address) : std::nullopt;
      return respond(response_for(too_many.value_or(device.error())));
    }
    call.device = std::move(*device);
  }
  const Asker asker = call.device   ? call.device->asker()
                      : call.access ? call.access->asker()
                                    : Asker{request.caller.address};
  if (MaybeError error = route.free ? std::nullopt : gate_->charge_message(asker))
    return respond(response_for(*error));
  route.handle(call);
}

void Api::handle(Request request, const Respond& respond) const {
  const Containment contained(budget_for_a_request, {.address = request.caller.address});
  auto path = routes_.find(request.path);
  if (path == routes_.end())
    path = routes_.find(request.path.substr(0, request.path.rfind('/') + 1) + '*');
  if (path != routes_.end()) {
    const auto found = path->second.find(request.method);
    if (found == path->second.end()) return respond(wrong_method(request, path->second));
    return follow(found->second, request, respond);
  }
  if (auto asset = request.method == "GET" ? assets_.serve(request) : std::nullopt) {
    return respond(std::move(*asset));
  }
  respond(response_for({ErrorCode::not_found,
                        fmt::format("There is nothing at {}.", quoted_extract(request.path))}));
}

}  // namespace sealed::net
