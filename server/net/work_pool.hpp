#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "net/fair_queue.hpp"

namespace sealed::net {

/// The threads that do slow work. They give way to the network, so an order never waits for them.
class WorkPool {
 public:
  WorkPool();

  bool add(const Asker& asker, Scheduler::Task work);
  /// Returns once the work in hand is done. What is waiting is never begun.
  void stop() { threads_.clear(); }

 private:
  void run(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any added_;
  FairQueue queue_;
  /// Last, so that they stop before the rest is destroyed.
  std::vector<std::jthread> threads_;
};

}  // namespace sealed::net
