#pragma once

#include <chrono>
#include <functional>

namespace sealed {

using Time = std::chrono::sys_seconds;

/// The referee's only source of time and threads, so that a test can supply both.
class Scheduler {
 public:
  using Task = std::function<void()>;

  virtual ~Scheduler() = default;
  virtual Time now() const = 0;
  /// Runs a task later on the referee's thread. Any thread may call it.
  virtual void post(Task task) = 0;
  /// Runs slow work on another thread. Returns false if too much is waiting already.
  virtual bool background(Task work) = 0;
};

}  // namespace sealed
