#include "net/gate.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace sealed::net {
namespace {

/// The "host:port" of a URL, less a port that goes without saying.
std::string authority_of(std::string_view url) {
  if (const auto scheme = url.find("://"); scheme != std::string_view::npos)
    url.remove_prefix(scheme + 3);
  url = url.substr(0, url.find('/'));
  for (const std::string_view usual : {":80", ":443"}) {
    if (url.ends_with(usual)) url.remove_suffix(usual.size());
  }
  return fold(url);
}

}  // namespace

Gate::Gate(GateSettings settings, Clock clock)
    : settings_(std::move(settings)), clock_(std::move(clock)) {}

bool Gate::spend(Allowance& allowance, limits::Rate rate) const {
  const auto now = clock_();
  const Allowance after = std::max(allowance, now) + rate.refill;
  if (after - now > rate.burst * rate.refill) return false;
  allowance = after;
  return true;
}

Result<Gate::Ticket, Error> Gate::connect(const std::string& address) {
  if (connections_ >= limits::connections) {
    return Error{ErrorCode::rate_limited,
                 "The server has all the connections it can hold. Try again shortly."};
  }
  Visitor& visitor = visitors_[address];
  if (settings_.rate_limits && visitor.connections >= limits::connections_for_an_address) {
    return Error{ErrorCode::rate_limited,
                 "Your address has too many connections open. Close some tabs."};
  }
  ++connections_;
  ++visitor.connections;
  return Ticket(&visitor, [this](Visitor* leaving) {
    --connections_;
    --leaving->connections;
  });
}

Complaint Gate::charge_message(const std::string& address) {
  if (!settings_.rate_limits || spend(visitors_[address].messages, limits::requests))
    return std::nullopt;
  return Error{ErrorCode::rate_limited, "Your address is sending too fast. Wait a few seconds."};
}

Complaint Gate::charge_new_game(const std::string& address) {
  if (!settings_.rate_limits) return std::nullopt;
  if (!spend(visitors_[address].new_games, limits::new_games)) {
    return Error{ErrorCode::rate_limited,
                 "Your address has made many games lately. Wait a few minutes."};
  }
  if (spend(new_games_, limits::new_games_in_all)) return std::nullopt;
  return Error{ErrorCode::rate_limited, "The server is making many games just now. Wait a minute."};
}

Complaint Gate::check_origin(const Request& request) const {
  const std::string_view origin = request.header("origin");
  if (origin.empty()) return std::nullopt;
  const std::string site = authority_of(origin);
  if (site == authority_of(request.header("host")) || site == authority_of(settings_.base_url)) {
    return std::nullopt;
  }
  return Error{ErrorCode::forbidden,
               fmt::format("Pages from {} may not use this server. If that is its own address, the "
                           "host should give it as --base-url.",
                           quoted_extract(origin))};
}

void Gate::sweep() {
  const auto now = clock_();
  std::erase_if(visitors_, [&](const auto& entry) {
    const Visitor& visitor = entry.second;
    return visitor.connections == 0 && std::max(visitor.messages, visitor.new_games) <= now;
  });
}

}  // namespace sealed::net
