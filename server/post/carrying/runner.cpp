#include "post/carrying/runner.hpp"

#include <algorithm>
#include <utility>

namespace sealed::post {

/// A transfer takes up to a second to notice, so all are asked before any is waited for.
Runner::~Runner() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void Runner::give(Errand errand) {
  const std::scoped_lock lock(mutex_);
  errands_.push_back(std::move(errand));
  if (threads_.size() < std::min(running_ + errands_.size(), most_threads_))
    threads_.emplace_back([this](const std::stop_token& stop) { run(stop); });
  given_.notify_one();
}

void Runner::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (given_.wait(lock, stop, [&] { return !errands_.empty(); }) && !stop.stop_requested()) {
    Errand errand = std::move(errands_.front());
    errands_.pop_front();
    ++running_;
    lock.unlock();
    std::exchange(errand, nullptr)(stop);
    lock.lock();
    --running_;
  }
}

}  // namespace sealed::post
