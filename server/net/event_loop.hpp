#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/scheduler.hpp"
#include "net/site.hpp"

namespace sealed::net {

struct Endpoint {
  std::string host;
  std::uint16_t port = 0;
  bool loopback = false;
};

/// The one thread that runs the network and the referee, with a pool beside it for slow work.
class EventLoop final : public Scheduler {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop() override;

  Time now() const override;
  void post(Task task) override;
  bool background(const Asker& asker, Task work) override;

  /// Returns the address really taken, which differs for port 0. Throws if it cannot be had.
  /// `socket` is one that is listening there already.
  Endpoint listen(const std::string& host, std::uint16_t port, std::optional<int> socket);
  int listener();

  /// Serves until SIGINT or SIGTERM, calling `each_second` as it goes.
  void run(const Site& site, const Task& each_second);
  /// Returns once the work in hand is done. What is waiting is never begun.
  void finish_background();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sealed::net
