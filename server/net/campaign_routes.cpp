#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "net/api.hpp"
#include "net/requests.hpp"

namespace sealed::net {

void Api::add_scenario_routes() {
  routes_["/api/v1/scenarios"]["GET"] = {
      [this](const Call& call) { scenarios_.serve_list(*call.request, call.respond); }, true};
  const auto serving = [this](ScenarioPages::Page page) -> Route {
    const auto serve = [this, page](const Call& call) {
      const Request& request = *call.request;
      const auto version = number_in(request, "rules_version", "the number of a version");
      if (!version) return call.respond(response_for(version.error()));
      const bool asked = !parameter(request, "rules_version").empty();
      scenarios_.serve(page, last_part(request), asked ? std::optional(*version) : std::nullopt,
                       request, call.respond);
    };
    return {serve, true};
  };
  routes_["/api/v1/scenarios/*"]["GET"] = serving(ScenarioPages::Page::detail);
  routes_["/api/v1/rulebooks/*"]["GET"] = serving(ScenarioPages::Page::rulebook);
  routes_["/api/v1/pictures/*"]["GET"].handle = [this](const Call& call) {
    const std::string id = last_part(*call.request);
    const auto picture = referee_->library().picture(id);
    if (!picture)
      return call.respond(response_for(
          {ErrorCode::not_found, fmt::format("There is no picture for {}.", quoted_extract(id))}));
    call.respond({200,
                  "",
                  picture->type,
                  {{"Cache-Control", "private, max-age=31536000, immutable"}},
                  picture->bytes});
  };
}

void Api::add_campaign_routes() {
  Library& library = referee_->library();
  const auto once_dealt_with = [](const Call& call, int status) -> OnAnswer {
    return [ticket = std::move(call.request->upload),
            reply = responding(call.respond, status)](const Answer& answer) { reply(answer); };
  };
  routes_[std::string(upload_path)]["POST"].handle = [&library, once_dealt_with](const Call& call) {
    library.upload(std::move(call.request->body), call.request->caller, once_dealt_with(call, 201));
  };
  routes_[std::string(check_path)]["POST"].handle = [&library, once_dealt_with](const Call& call) {
    library.check(std::move(call.request->body), call.request->caller, once_dealt_with(call, 200));
  };
  route("GET", "/api/v1/campaigns/*", [this, &library](const Call& call) {
    const Request& request = *call.request;
    if (MaybeError error = gate_->charge_thinking({request.caller.address}))
      return call.reply(*error);
    library.file(last_part(request), bearer_token(request), request.caller, call.long_reply());
  });
  route("PUT", "/api/v1/campaigns/*", [&library](const Call& call) {
    with_body<PublishRequest>(call, [&](const PublishRequest& wish) {
      library.set_listing(last_part(*call.request), bearer_token(*call.request),
                          wish.public_ ? Listing::open : Listing::keyed, call.reply);
    });
  });
  route("DELETE", "/api/v1/campaigns/*", [&library](const Call& call) {
    library.set_listing(last_part(*call.request), bearer_token(*call.request), Listing::deleted,
                        call.reply);
  });
}

/// A file is large, so whatever can refuse it does so from its headers.
Result<std::size_t, Error> Api::admit_file(Request& request) const {
  if (MaybeError error = gate_->check_origin(request)) return std::move(*error);
  const std::string& address = request.caller.address;
  const auto length = to_integer(request.header("content-length"));
  if (request.path == check_path && length && std::cmp_less_equal(*length, limits::draft_bytes)) {
    if (MaybeError error = gate_->charge_draft(address)) return std::move(*error);
    return limits::draft_bytes;
  }
  if (request.path == upload_path) {
    if (MaybeError error = gate_->check_passphrase(address, bearer_token(request)))
      return std::move(*error);
  }
  auto ticket = gate_->begin_upload(address);
  if (!ticket) return ticket.error();
  request.upload = std::move(*ticket);
  return limits::upload_bytes;
}

}  // namespace sealed::net
