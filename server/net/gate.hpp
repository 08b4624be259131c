#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "net/http.hpp"
#include "net/network.hpp"
#include "protocol/allowance.hpp"

namespace sealed::net {

struct GateSettings {
  bool rate_limits = true;
  /// Where players reach the server, if not at the address that it listens on.
  std::string base_url{};
  /// The only peers whose X-Forwarded-For is believed.
  std::vector<Network> proxies{};
  /// Needed to make a game, unless it is empty.
  std::string passphrase{};
  /// Less than the limit if the process is short of descriptors.
  int most_connections = limits::connections;
  /// Whether there is memory to spare for more work, besides so many bytes.
  std::function<bool(std::size_t)> has_memory = [](std::size_t) { return true; };
};

/// Decides who may come in, and how often.
class Gate {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;
  /// Counts as an open connection for as long as it lives. It must not outlive the gate.
  using Ticket = std::shared_ptr<void>;

  explicit Gate(GateSettings settings, Clock clock = std::chrono::steady_clock::now);

  /// Whom to charge for a request. It is empty for a proxy that names nobody.
  std::string client_address(const std::string& peer, std::string_view forwarded_for) const;

  Result<Ticket, Error> connect(const std::string& address);
  /// For each request or socket message.
  MaybeError charge_message(const Asker& asker);
  MaybeError check_passphrase(const std::string& address, const std::optional<std::string>& given);
  MaybeError charge_new_game(const std::string& address);
  /// For one that was refused after all.
  void refund_new_game(const std::string& address);
  MaybeError charge_new_player(const std::string& address);
  /// For a device's key that was wrong, or for any code before it is tried.
  MaybeError charge_guess(const std::string& address);
  /// For a code that was right.
  void refund_guess(const std::string& address) { wrong_keys_.refund(address); }
  /// For a request that makes work for the threads that the computer players use.
  MaybeError charge_thinking(const Asker& asker);
  /// For a campaign's file, before it is read. The ticket is held until it has been dealt with.
  Result<Ticket, Error> begin_upload(const std::string& address, std::size_t bytes);
  /// For the computer to play a file against itself, until the ticket is let go.
  Result<Ticket, Error> begin_trial(const std::string& address);
  /// For a small file that is only to be checked, or for reading one that is stored.
  MaybeError charge_draft(const std::string& address);
  /// For a request that has the server write to any mail address.
  MaybeError charge_mail(const Asker& asker);

  /// For a fault that made the server start afresh, at that time on the gate's clock.
  void charge_fault(const std::string& address, std::chrono::milliseconds at);
  /// For every request.
  MaybeError check_faults(const std::string& address) const;

  /// A page of another site may not use the API. A client that is no browser sends no Origin.
  MaybeError check_origin(const Request& request) const;

  /// Forgets the addresses that have gone quiet.
  void sweep();

  int connections() const { return connections_; }

 private:
  std::chrono::milliseconds now() const;
  MaybeError spend(Allowances& allowances, const std::string& name, std::string_view trouble);
  MaybeError check(const Allowances& allowances, const std::string& name,
                   std::string_view trouble) const;
  MaybeError check_memory(std::size_t bytes = 0) const;

  GateSettings settings_;
  Clock clock_;
  int connections_ = 0;
  std::map<std::string, int> connections_by_address_;
  std::multiset<std::string> uploaders_;
  std::size_t bytes_being_uploaded_ = 0;
  std::multiset<std::string> triers_;
  Allowances uploads_{limits::uploads};
  Allowances uploads_in_all_{limits::uploads_in_all};
  Allowances faults_{limits::faults};
  Allowances faults_in_all_{limits::faults_in_all};
  Allowances drafts_{limits::drafts_checked};
  Allowances messages_{limits::requests};
  Allowances messages_by_address_{limits::requests_for_an_address};
  Allowances thinking_{limits::thinking_requests};
  Allowances new_games_{limits::new_games};
  Allowances new_games_in_all_{limits::new_games_in_all};
  Allowances wrong_passphrases_{limits::wrong_passphrases};
  Allowances new_players_{limits::new_players};
  Allowances new_players_in_all_{limits::new_players_in_all};
  Allowances wrong_keys_{limits::wrong_keys};
  Allowances addresses_given_{limits::addresses_given};
  Allowances mail_requests_{limits::mail_requests};
};

}  // namespace sealed::net
