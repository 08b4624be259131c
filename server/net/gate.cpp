#include "net/gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/crypto.hpp"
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

std::chrono::milliseconds Gate::now() const {
  return std::chrono::floor<std::chrono::milliseconds>(clock_().time_since_epoch());
}

bool Gate::spend(Allowances& allowances, const std::string& address) {
  return !settings_.rate_limits || allowances.spend(address, now());
}

/// Each proxy adds its own peer on the right, so all to the left of the first stranger is hearsay.
std::string Gate::client_address(const std::string& peer, std::string_view forwarded_for) const {
  std::vector<std::string_view> hops = split(forwarded_for, ",");
  hops.emplace_back(peer);
  for (const std::string_view hop : hops | std::views::reverse) {
    const auto address = Network::read(single_line(hop));
    if (!address) break;
    const auto holds = [&](const Network& proxy) { return proxy.contains(*address); };
    if (std::ranges::none_of(settings_.proxies, holds)) return address->customer();
  }
  return "";
}

Result<Gate::Ticket, Error> Gate::connect(const std::string& address) {
  if (connections_ >= settings_.most_connections) {
    return Error{ErrorCode::rate_limited,
                 "The server has all the connections it can hold. Try again shortly."};
  }
  int& own = connections_by_address_[address];
  if (settings_.rate_limits && !address.empty() && own >= limits::connections_for_an_address) {
    return Error{ErrorCode::rate_limited,
                 "Your address has too many connections open. Close some tabs."};
  }
  ++connections_;
  ++own;
  return Ticket(&own, [this](int* leaving) {
    --connections_;
    --*leaving;
  });
}

Complaint Gate::charge_message(const std::string& address) {
  if (spend(messages_, address)) return std::nullopt;
  return Error{ErrorCode::rate_limited, "Your address is sending too fast. Wait a few seconds."};
}

Complaint Gate::check_passphrase(const std::string& address,
                                 const std::optional<std::string>& given) {
  if (settings_.passphrase.empty()) return std::nullopt;
  if (!wrong_passphrases_.has_room(address, now()))
    return Error{ErrorCode::rate_limited, "Too many wrong passphrases. Wait a minute."};
  const std::string typed = fold(single_line(given.value_or("")));
  if (same_secret(typed, fold(single_line(settings_.passphrase)))) return std::nullopt;
  spend(wrong_passphrases_, address);
  return Error{ErrorCode::forbidden,
               fmt::format("{} Ask the host for it.",
                           typed.empty() ? "Making a game on this server takes a passphrase."
                                         : "That is not the passphrase.")};
}

Complaint Gate::charge_new_game(const std::string& address,
                                const std::optional<std::string>& passphrase) {
  if (Complaint complaint = check_passphrase(address, passphrase)) return complaint;
  if (!spend(new_games_, address)) {
    return Error{ErrorCode::rate_limited,
                 "Your address has made many games lately. Wait a few minutes."};
  }
  if (spend(new_games_in_all_, "")) return std::nullopt;
  return Error{ErrorCode::rate_limited, "The server is making many games just now. Wait a minute."};
}

Complaint Gate::charge_thinking(const std::string& address) {
  if (spend(thinking_, address)) return std::nullopt;
  return Error{ErrorCode::rate_limited,
               "Your address has given the server much to think about. Wait a few seconds."};
}

Complaint Gate::charge_mail(const std::string& address) {
  if (spend(mail_requests_, address)) return std::nullopt;
  return Error{ErrorCode::rate_limited, "You have asked for many mails lately. Wait ten minutes."};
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
  std::erase_if(connections_by_address_, [](const auto& entry) { return entry.second == 0; });
  for (Allowances* each :
       {&messages_, &thinking_, &new_games_, &wrong_passphrases_, &mail_requests_})
    each->sweep(now());
}

}  // namespace sealed::net
