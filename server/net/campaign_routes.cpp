#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "net/api.hpp"
#include "net/requests.hpp"

namespace sealed::net {
namespace {

constexpr const char* upload_path = "/api/v1/campaigns";
constexpr const char* check_path = "/api/v1/campaigns/check";
constexpr const char* counters_path = "/api/v1/campaigns/counters";
constexpr const char* open_path = "/api/v1/campaigns/open";
constexpr const char* sheets_path = "/api/v1/campaigns/sheets";
constexpr const char* reading_path = "/api/v1/campaigns/reading";
constexpr const char* trial_path = "/api/v1/campaigns/trial";

/// A reply that holds the request's place among the uploads, and `ticket`, until it is made.
OnAnswer once_dealt_with(Request& request, const Respond& respond, int status = 200,
                         Gate::Ticket ticket = {}) {
  return [tickets = std::pair(std::move(request.upload), std::move(ticket)),
          reply = responding(respond, status)](const Answer& answer) { reply(answer); };
}

}  // namespace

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
    const auto send = [respond =
                           call.respond](const Result<Library::StoredPicture, Error>& picture) {
      if (!picture) return respond(response_for(picture.error()));
      respond({200,
               picture->bytes,
               picture->type,
               {{"Cache-Control", "private, max-age=31536000, immutable"}},
               picture->parts});
    };
    referee_->library().picture(last_part(*call.request), call.request->caller, send);
  };
}

void Api::add_campaign_routes() {
  Library& library = referee_->library();
  routes_[upload_path]["POST"].handle = [&library](const Call& call) {
    Request& request = *call.request;
    library.upload(std::move(request.body), request.caller,
                   once_dealt_with(request, call.respond, 201));
  };
  route("GET", "/api/v1/campaigns/*", [this, &library](const Call& call) {
    const Request& request = *call.request;
    if (MaybeError error = gate_->charge_thinking({request.caller.address}))
      return call.reply(*error);
    library.file(last_part(request), bearer_token(request), request.caller, call.long_reply());
  });
  route("PUT", "/api/v1/campaigns/*", [this](const Call& call) {
    with_body<PublishRequest>(call, [&](const PublishRequest& wish) {
      referee_->set_listing(last_part(*call.request), bearer_token(*call.request),
                            wish.public_ ? Listing::open : Listing::keyed, call.reply);
    });
  });
  route("DELETE", "/api/v1/campaigns/*", [this](const Call& call) {
    referee_->set_listing(last_part(*call.request), bearer_token(*call.request), Listing::deleted,
                          call.reply);
  });
}

void Api::add_workshop_routes() {
  const Workshop& workshop = referee_->workshop();
  routes_[check_path]["POST"].handle = [&workshop](const Call& call) {
    Request& request = *call.request;
    workshop.check(std::move(request.body), parameter(request, "scenario"), request.caller,
                   once_dealt_with(request, call.respond));
  };
  for (const auto& [path, work] : {std::pair(open_path, &Workshop::open),
                                   {sheets_path, &Workshop::open_sheets},
                                   {reading_path, &Workshop::read_army}}) {
    routes_[path]["POST"].handle = [&workshop, work = work](const Call& call) {
      Request& request = *call.request;
      (workshop.*work)(std::move(request.body), request.caller,
                       once_dealt_with(request, call.respond));
    };
  }
  routes_[counters_path]["POST"].handle = [&workshop](const Call& call) {
    Request& request = *call.request;
    const std::string listed = fold(parameter(request, "qualities"));
    std::vector<std::string> qualities;
    for (const std::string_view each : split(listed, ",")) {
      if (!each.empty()) qualities.emplace_back(each);
    }
    workshop.read_counters(std::move(request.body), parameter(request, "sheet"),
                           std::move(qualities), request.caller,
                           once_dealt_with(request, call.respond));
  };
  routes_[trial_path]["POST"].handle = [this, &workshop](const Call& call) {
    Request& request = *call.request;
    const auto first = number_in(request, "from", "the number of a game, counted from 0");
    if (!first) return call.respond(response_for(first.error()));
    const auto count = number_in(request, "count", "a number of games", 1);
    if (!count) return call.respond(response_for(count.error()));
    const auto ticket = gate_->begin_trial(request.caller.address);
    if (!ticket) return call.respond(response_for(ticket.error()));
    workshop.try_out(std::move(request.body), *first, *count, request.caller,
                     once_dealt_with(request, call.respond, 200, *ticket));
  };
}

bool Api::takes_a_file(std::string_view path) {
  return path.starts_with("/api/v1/me/drafts/") ||
         is_one_of(path, {upload_path, check_path, open_path, sheets_path, reading_path,
                          counters_path, trial_path});
}

/// A file is large, so whatever can refuse it does so from its headers.
Result<std::size_t, Error> Api::admit_file(Request& request) const {
  if (MaybeError error = gate_->check_origin(request)) return std::move(*error);
  const std::string& address = request.caller.address;
  request.only_reads = request.path == trial_path;
  const auto length = to_integer(request.header("content-length"));
  if (request.path != upload_path && length && std::cmp_less_equal(*length, limits::draft_bytes)) {
    if (MaybeError error = gate_->charge_draft(address)) return std::move(*error);
    return limits::draft_bytes;
  }
  if (request.path == upload_path) {
    if (MaybeError error = gate_->check_passphrase(address, bearer_token(request)))
      return std::move(*error);
  }
  auto ticket = gate_->begin_upload(
      address,
      std::min(limits::upload_bytes, length ? static_cast<std::size_t>(*length) : SIZE_MAX));
  if (!ticket) return ticket.error();
  request.upload = std::move(*ticket);
  return limits::upload_bytes;
}

}  // namespace sealed::net
