#include "net/gate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "referee/game/refusals.hpp"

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

/// With its address, so that whoever has stolen a link cannot use up its owner's allowance.
std::string account_of(const Asker& asker) { return asker.address + ' ' + asker.party; }

Error too_soon(std::string_view trouble, std::chrono::milliseconds wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait);
  return {ErrorCode::rate_limited,
          fmt::format("{} Try again in {}.", trouble,
                      counted(static_cast<int>(seconds.count()), "second")),
          seconds};
}

}  // namespace

Gate::Gate(GateSettings settings, Clock clock)
    : settings_(std::move(settings)), clock_(std::move(clock)) {}

std::chrono::milliseconds Gate::now() const {
  return std::chrono::floor<std::chrono::milliseconds>(clock_().time_since_epoch());
}

MaybeError Gate::check(const Allowances& allowances, const std::string& name,
                       std::string_view trouble) const {
  const auto wait = allowances.wait(name, now());
  return settings_.rate_limits && wait.count() > 0 ? MaybeError(too_soon(trouble, wait))
                                                   : std::nullopt;
}

MaybeError Gate::spend(Allowances& allowances, const std::string& name, std::string_view trouble) {
  if (!settings_.rate_limits) return std::nullopt;
  const auto time = now();
  if (allowances.spend(name, time)) return std::nullopt;
  return too_soon(trouble, allowances.wait(name, time));
}

MaybeError Gate::check_memory(std::size_t bytes) const {
  return settings_.has_memory(bytes) ? std::nullopt : MaybeError(out_of_memory());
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
  if (MaybeError error = check_memory()) return std::move(*error);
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

// What a party is refused is not charged to its address, so its flood costs its neighbours nothing.
MaybeError Gate::charge_message(const Asker& asker) {
  if (!settings_.rate_limits) return std::nullopt;
  if (MaybeError error = spend(messages_, account_of(asker), "You are sending too fast."))
    return error;
  return spend(messages_by_address_, asker.address, "Your address is sending too fast.");
}

// Past the limit even the right one is refused, or the limit would not slow a guesser at all.
MaybeError Gate::check_passphrase(const std::string& address,
                                  const std::optional<std::string>& given) {
  if (settings_.passphrase.empty()) return std::nullopt;
  const std::string typed = fold(single_line(given.value_or("")));
  if (typed.empty()) {
    return Error{ErrorCode::forbidden,
                 "Making a game or a campaign on this server takes a passphrase, as does its club. "
                 "Ask the host for it."};
  }
  if (MaybeError error = spend(wrong_passphrases_, address,
                               "Too many wrong passphrases have come from your address."))
    return error;
  if (!same_secret(typed, fold(single_line(settings_.passphrase))))
    return Error{ErrorCode::forbidden, "That is not the passphrase. Ask the host for it."};
  wrong_passphrases_.refund(address);
  return std::nullopt;
}

MaybeError Gate::charge_new_game(const std::string& address) {
  if (MaybeError error =
          check(faults_in_all_, "",
                "The server has met many faults lately, and makes no new game for now."))
    return error;
  if (MaybeError error = check_memory()) return error;
  if (MaybeError error = spend(new_games_, address, "Your address has made many games lately."))
    return error;
  MaybeError error = spend(new_games_in_all_, "", "The server is making many games just now.");
  if (error) new_games_.refund(address);
  return error;
}

void Gate::refund_new_game(const std::string& address) {
  new_games_.refund(address);
  new_games_in_all_.refund("");
}

MaybeError Gate::charge_new_player(const std::string& address) {
  if (MaybeError error = spend(new_players_, address, "Your address has made many players lately."))
    return error;
  return spend(new_players_in_all_, "", "The server is making many players just now.");
}

MaybeError Gate::charge_guess(const std::string& address) {
  return spend(wrong_keys_, address, "Too many wrong keys and codes have come from your address.");
}

MaybeError Gate::charge_thinking(const Asker& asker) {
  if (MaybeError error = check_memory()) return error;
  return spend(thinking_, account_of(asker), "You have given the server much to think about.");
}

Result<Gate::Ticket, Error> Gate::begin_upload(const std::string& address, std::size_t bytes) {
  if (MaybeError error = check_memory(bytes_being_uploaded_ + bytes)) return std::move(*error);
  if (settings_.rate_limits &&
      (std::ssize(uploaders_) >= limits::uploads_at_once ||
       uploaders_.count(address) >= limits::uploads_at_once_for_an_address))
    return Error{ErrorCode::rate_limited,
                 "Other campaigns are being uploaded just now. Try again shortly."};
  if (MaybeError error =
          spend(uploads_, address, "Your address has uploaded many campaigns lately."))
    return std::move(*error);
  if (MaybeError error =
          spend(uploads_in_all_, "", "The server is taking many campaigns just now.")) {
    uploads_.refund(address);
    return std::move(*error);
  }
  bytes_being_uploaded_ += bytes;
  return Ticket(this, [place = uploaders_.insert(address), bytes](Gate* gate) {
    gate->uploaders_.erase(place);
    gate->bytes_being_uploaded_ -= bytes;
  });
}

Result<Gate::Ticket, Error> Gate::begin_trial(const std::string& address) {
  if (settings_.rate_limits && (std::ssize(triers_) >= limits::trials_at_once ||
                                triers_.count(address) >= limits::trials_at_once_for_an_address))
    return Error{ErrorCode::rate_limited,
                 "The computer is trying other campaigns just now. Try again shortly."};
  if (MaybeError error = charge_thinking({address})) return std::move(*error);
  return Ticket(this,
                [place = triers_.insert(address)](Gate* gate) { gate->triers_.erase(place); });
}

MaybeError Gate::charge_draft(const std::string& address) {
  if (MaybeError error = check_memory()) return error;
  return spend(drafts_, address, "Your address has asked for many campaigns lately.");
}

MaybeError Gate::charge_mail(const Asker& asker) {
  constexpr std::string_view trouble = "You have asked for many mails lately.";
  if (MaybeError error =
          asker.party.empty() ? std::nullopt : spend(addresses_given_, account_of(asker), trouble))
    return error;
  return spend(mail_requests_, asker.address, trouble);
}

void Gate::charge_fault(const std::string& address, std::chrono::milliseconds at) {
  if (address.empty()) return;
  faults_.spend(address, at);
  faults_in_all_.spend("", at);
}

MaybeError Gate::check_faults(const std::string& address) const {
  return check(faults_, address, "What your address has sent has made the server fail many times.");
}

MaybeError Gate::check_origin(const Request& request) const {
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
       {&messages_, &messages_by_address_, &thinking_, &new_games_, &wrong_passphrases_,
        &addresses_given_, &mail_requests_, &uploads_, &drafts_, &new_players_, &wrong_keys_})
    each->sweep(now());
}

}  // namespace sealed::net
