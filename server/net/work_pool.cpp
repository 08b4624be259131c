#include "net/work_pool.hpp"

#include <sched.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "base/containment.hpp"

namespace sealed::net {
namespace {

/// Each can hold a replay, so the number of cores must not decide how much memory is needed.
constexpr unsigned most_threads = 8;

void give_way() {
  constexpr int niceness = 10;
  const sched_param none{};
  // On Linux both act on the thread alone. If they are refused, it merely keeps its priority.
  static_cast<void>(sched_setscheduler(0, SCHED_BATCH, &none));
  static_cast<void>(setpriority(PRIO_PROCESS, 0, niceness));
}

}  // namespace

WorkPool::WorkPool() {
  // The network and the writer take a core from these whenever they want one.
  threads_.resize(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads));
  for (std::jthread& thread : threads_)
    thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

bool WorkPool::add(const Asker& asker, Scheduler::Task work) {
  const std::scoped_lock lock(mutex_);
  added_.notify_one();
  return queue_.push(asker, [address = asker.address, work = std::move(work)] {
    const Containment contained(budget_for_slow_work, {.address = address});
    work();
  });
}

void WorkPool::run(const std::stop_token& stop) {
  give_way();
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!added_.wait(lock, stop, [&] { return !queue_.empty(); })) return;
    const Scheduler::Task work = queue_.pop();
    lock.unlock();
    try {
      work();
    } catch (const std::exception& error) {
      spdlog::error("Slow work was dropped by an unexpected {}.", typeid(error).name());
    }
  }
}

}  // namespace sealed::net
