#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace sealed {

using Time = std::chrono::sys_seconds;

/// Whom a request or a piece of slow work is counted against.
struct Asker {
  /// The network address, which a whole club may share.
  std::string address{};
  /// One of those at that address, such as a seat. It is empty for somebody with no token.
  std::string party{};
};

/// Who has made a call.
struct Caller {
  std::string address{};
  /// Set once they have hung up, so that slow work for them can be dropped. It may be null.
  std::shared_ptr<const std::atomic<bool>> gone{};
};

/// The server's only source of time and threads, so that a test can supply both.
class Scheduler {
 public:
  using Task = std::function<void()>;

  virtual ~Scheduler() = default;
  virtual Time now() const = 0;
  /// Runs a task later on the referee's thread. Any thread may call it.
  virtual void post(Task task) = 0;
  /// Runs slow work on another thread. Addresses take turns, and so do the parties at each. Returns
  /// false if too much is waiting already.
  virtual bool background(const Asker& asker, Task work) = 0;
};

}  // namespace sealed
