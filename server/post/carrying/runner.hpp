#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sealed::post {

/// Threads that run errands in the order given. Each is started only when it is needed.
class Runner {
 public:
  using Errand = std::function<void(const std::stop_token&)>;

  explicit Runner(std::size_t most_threads = 1) : most_threads_(most_threads) {}
  ~Runner();

  void give(Errand errand);

 private:
  void run(const std::stop_token& stop);

  std::size_t most_threads_;
  std::mutex mutex_;
  std::condition_variable_any given_;
  std::deque<Errand> errands_;
  std::size_t running_ = 0;
  /// Last, so that they stop before the rest is destroyed.
  std::vector<std::jthread> threads_;
};

}  // namespace sealed::post
