#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "net/http.hpp"
#include "protocol/limits.hpp"
#include "protocol/requests.hpp"

namespace sealed::net {

struct GateSettings {
  bool rate_limits = true;
  /// Where players reach the server, if not at the address that it listens on.
  std::string base_url;
};

/// Decides who may come in, and how often.
class Gate {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;
  /// Counts as an open connection for as long as it lives. It must not outlive the gate.
  using Ticket = std::shared_ptr<void>;

  explicit Gate(GateSettings settings, Clock clock = std::chrono::steady_clock::now);

  Result<Ticket, Error> connect(const std::string& address);
  /// For each request or socket message.
  Complaint charge_message(const std::string& address);
  Complaint charge_new_game(const std::string& address);

  /// A page of another site may not use the API. A client that is no browser sends no Origin.
  Complaint check_origin(const Request& request) const;

  /// Forgets the addresses that have gone quiet.
  void sweep();

 private:
  /// A rate limit needs only the time at which its allowance will be whole again.
  using Allowance = std::chrono::steady_clock::time_point;

  struct Visitor {
    int connections = 0;
    Allowance messages{};
    Allowance new_games{};
  };

  bool spend(Allowance& allowance, limits::Rate rate) const;

  GateSettings settings_;
  Clock clock_;
  std::map<std::string, Visitor> visitors_;
  int connections_ = 0;
  Allowance new_games_{};
};

}  // namespace sealed::net
