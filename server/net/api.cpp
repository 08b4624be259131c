#include "net/api.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "referee/refusals.hpp"

namespace sealed::net {
namespace {

constexpr std::string_view mail_path = "/api/v1/mail";

std::string bearer_token(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  if (fold(header.substr(0, scheme.size())) != scheme) return {};
  return single_line(header.substr(scheme.size()));
}

std::string parameter(const Request& request, std::string_view name) {
  const auto found = request.query.find(name);
  return found == request.query.end() ? "" : found->second;
}

Result<int, Error> since_in(const Request& request) {
  const std::string text = parameter(request, "since");
  const std::optional<int> since = text.empty() ? 0 : to_integer(text);
  if (since && *since >= 0) return *since;
  return Error{ErrorCode::bad_request,
               fmt::format("“since” must be the number of a line, not {}.", quoted_extract(text))};
}

Reply responding(const Respond& respond, int status = 200,
                 const std::optional<std::string>& id = {}) {
  return [respond, status, id](const Answer& answer) {
    respond(answer ? Response{status, answer->text} : response_for(answer.error(), id));
  };
}

template <class Body, class Call, class Use>
void with_body(const Call& call, Use use) {
  const auto body = read_request<Body>(call.body);
  body ? use(*body) : call.reply(body.error());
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

Api::Api(Referee& referee, mail::PostOffice& post, Gate& gate, Assets assets,
         const ServerInfo& server)
    : referee_(&referee), post_(&post), gate_(&gate), assets_(std::move(assets)) {
  add_public_routes(server);
  add_seat_routes();
  add_mail_routes();
}

void Api::route(const std::string& method, const std::string& path, Handler handler, int status) {
  routes_[path][method] = [handler = std::move(handler), status](const Request& request,
                                                                 const Respond& respond) {
    const auto body = parse_message(request.method == "GET" ? std::string_view() : request.body);
    if (!body) return respond(response_for(body.error()));
    handler({&request, *body, responding(respond, status, id_in(*body))});
  };
}

void Api::seat_route(const std::string& method, const std::string& path, SeatHandler handler) {
  route(method, "/api/v1" + path, [this, handler = std::move(handler)](const Call& call) {
    const auto access = referee_->admit(bearer_token(*call.request));
    access ? handler(*access, call) : call.reply(access.error());
  });
}

template <class Body>
void Api::seat_route(const std::string& method, const std::string& path,
                     void (Referee::*call)(const Access&, const Body&, const Reply&)) {
  seat_route(method, path, [this, call](const Access& access, const Call& incoming) {
    with_body<Body>(incoming,
                    [&](const Body& body) { (referee_->*call)(access, body, incoming.reply); });
  });
}

void Api::add_public_routes(const ServerInfo& server) {
  const auto constant = [this](const std::string& path, const RawJson& answer) {
    routes_["/api/v1" + path]["GET"] = [asset = Asset(".json", answer.text)](
                                           const Request& request, const Respond& respond) {
      respond(asset.serve(request));
    };
  };
  constant("/server", {to_json(server)});
  constant("/scenarios", scenario_list(referee_->catalogue()));
  for (const Game* game : referee_->catalogue().current()) {
    constant("/scenarios/" + game->info().id, scenario_detail(*game));
  }
  route("GET", "/healthz", [this](const Call& call) {
    call.reply(referee_->healthy()
                   ? Answer(RawJson{R"({"status":"ok"})"})
                   : Error{ErrorCode::unavailable,
                           "The database cannot be written. See the server's log."});
  });
  route("GET", std::string(socket_path), [](const Call& call) {
    call.reply(
        Error{ErrorCode::bad_request,
              "This path takes a WebSocket. If there is a proxy in front, it must pass on the "
              "Upgrade and Connection headers."});
  });
  route(
      "POST", "/api/v1/games",
      [this](const Call& call) {
        const auto request = read_request<CreateRequest>(call.body);
        if (!request) return call.reply(request.error());
        if (Complaint complaint =
                gate_->charge_new_game(call.request->address, request->passphrase))
          return call.reply(*complaint);
        referee_->create(*request, call.reply);
      },
      201);
  route("POST", "/api/v1/join", [this](const Call& call) {
    with_body<JoinRequest>(
        call, [&](const JoinRequest& request) { referee_->join(request, call.reply); });
  });
}

void Api::add_seat_routes() {
  const auto reading = [this](const std::string& path,
                              void (Referee::*read)(const Access&, const Reply&)) {
    seat_route("GET", path, [this, read](const Access& access, const Call& call) {
      (referee_->*read)(access, call.reply);
    });
  };
  const auto giving_out = [this](const std::string& path, TokenKind kind) {
    seat_route("POST", path, [this, kind](const Access& access, const Call& call) {
      referee_->give_out(access, kind, call.reply);
    });
  };
  seat_route("GET", "/seat", [this](const Access& access, const Call& call) {
    const auto since = since_in(*call.request);
    since ? referee_->view(access, *since, call.reply) : call.reply(since.error());
  });
  const auto thinking = [this](const std::string& path, const SeatHandler& think) {
    seat_route("GET", path, [this, think](const Access& access, const Call& call) {
      const Complaint complaint = gate_->charge_thinking(call.request->address);
      complaint ? call.reply(*complaint) : think(access, call);
    });
  };
  thinking("/seat/history", [this](const Access& access, const Call& call) {
    referee_->history(access, parameter(*call.request, "as"), call.reply);
  });
  thinking("/seat/suggestion", [this](const Access& access, const Call& call) {
    referee_->suggestion(access, call.reply);
  });
  thinking("/seat/record", [this](const Access& access, const Call& call) {
    referee_->record(access, call.reply);
  });
  reading("/invite", &Referee::invitation);
  reading("/seat/notes", &Referee::notes);
  giving_out("/seat/invite", TokenKind::invite);
  giving_out("/seat/spectators", TokenKind::spectator);
  seat_route("POST", "/seat/preview", &Referee::preview);
  seat_route("POST", "/seat/order", &Referee::act<OrderRequest>);
  seat_route("POST", "/seat/unseal", &Referee::act<UnsealRequest>);
  seat_route("POST", "/seat/resign", &Referee::act<ResignRequest>);
  seat_route("POST", "/seat/chat", &Referee::act<ChatRequest>);
  seat_route("POST", "/seat/offer", &Referee::act<OfferRequest>);
  seat_route("POST", "/seat/clock", &Referee::work_clock);
  seat_route("PUT", "/seat/notes", &Referee::act<Notes>);
  seat_route("POST", "/seat/rematch", &Referee::rematch);
  seat_route("POST", "/seat/link", &Referee::replace_link);
}

void Api::add_mail_routes() {
  seat_route("PUT", "/seat/email", [this](const Access& access, const Call& call) {
    with_body<EmailRequest>(call, [&](const EmailRequest& request) {
      const Complaint complaint =
          request.address.empty() ? std::nullopt : gate_->charge_mail(call.request->address);
      complaint ? call.reply(*complaint) : post_->set_address(access, request, call.reply);
    });
  });
  seat_route("PUT", "/seat/webhook", [this](const Access& access, const Call& call) {
    with_body<WebhookRequest>(call, [&](const WebhookRequest& request) {
      post_->set_webhook(access, request, call.reply);
    });
  });
  route("POST", "/api/v1/mail/links", [this](const Call& call) {
    with_body<LinksRequest>(call, [&](const LinksRequest& request) {
      const Complaint complaint = gate_->charge_mail(call.request->address);
      complaint ? call.reply(*complaint) : post_->mail_links(request, call.reply);
    });
  });
  route("POST", "/api/v1/mail/confirm", [this](const Call& call) {
    with_body<KeyRequest>(
        call, [&](const KeyRequest& request) { post_->confirm(request.key, call.reply); });
  });
  routes_[std::string(mail_path)]["POST"] = [this](const Request& request, const Respond& respond) {
    post_->take(request.body, responding(respond));
  };
  // A mail program's own button posts a form here (RFC 8058), and a person who opens it gets ours.
  auto& stop = routes_["/api/v1/mail/stop"];
  stop["POST"] = [this](const Request& request, const Respond& respond) {
    post_->stop(parameter(request, "key"), responding(respond));
  };
  stop["GET"] = [](const Request& request, const Respond& respond) {
    std::string key = parameter(request, "key");
    std::erase_if(key, [](unsigned char c) { return std::isalnum(c) == 0; });
    respond({303, "", "text/plain", {{"Location", "../../../#/stop/" + key}}});
  };
}

void Api::add_metrics(const std::string& token, std::function<std::string()> measure) {
  routes_["/metrics"]["GET"] = [token, measure = std::move(measure)](const Request& request,
                                                                     const Respond& respond) {
    respond(same_secret(bearer_token(request), token)
                ? Response{200, measure(), "text/plain; version=0.0.4; charset=utf-8"}
                : response_for(
                      {ErrorCode::unauthorized, "This call needs the host's --metrics-token."}));
  };
}

Result<std::size_t, Error> Api::body_limit(const Request& request) const {
  if (request.path != mail_path || request.method != "POST") return limits::message_bytes;
  if (Complaint complaint = post_->check_secret(bearer_token(request)))
    return std::move(*complaint);
  return limits::mail_bytes;
}

void Api::handle(const Request& request, const Respond& respond) const {
  if (const auto path = routes_.find(request.path); path != routes_.end()) {
    const auto found = path->second.find(request.method);
    if (found == path->second.end()) return respond(wrong_method(request, path->second));
    for (const Complaint& complaint :
         {gate_->check_origin(request), gate_->charge_message(request.address)}) {
      if (complaint) return respond(response_for(*complaint));
    }
    return found->second(request, respond);
  }
  if (auto asset = request.method == "GET" ? assets_.serve(request) : std::nullopt) {
    return respond(std::move(*asset));
  }
  respond(response_for({ErrorCode::not_found,
                        fmt::format("There is nothing at {}.", quoted_extract(request.path))}));
}

}  // namespace sealed::net
