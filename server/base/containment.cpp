#include "base/containment.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <memory>
#include <new>

// NOLINTBEGIN: these are jemalloc's and the sanitizers' own names.
extern "C" {
[[gnu::weak]] int mallctl(const char*, void*, std::size_t*, void*, std::size_t);
[[gnu::weak]] std::size_t __sanitizer_get_allocated_size(const volatile void*);
[[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                     std::size_t),
                                                            void (*)(const volatile void*));
}
// NOLINTEND

namespace sealed {
namespace {

/// One that is still pending when the program starts afresh is ignored.
constexpr int tick_signal = SIGURG;
constexpr std::chrono::milliseconds tick_period{10};
#ifdef SEALED_SANITIZED
constexpr int slowness = 4;
#else
constexpr int slowness = 1;
#endif

/// The bytes that a thread has ever taken and given back, as its allocator counts them.
struct Counters {
  static constexpr std::uint64_t none = 0;
  const volatile std::uint64_t* taken = &none;
  const volatile std::uint64_t* given_back = &none;

  std::int64_t held() const { return static_cast<std::int64_t>(*taken - *given_back); }
};

constinit thread_local Counters counters;
constinit thread_local std::uint64_t held_under_a_sanitizer = 0;
constinit thread_local std::atomic<Containment*> innermost = nullptr;
std::atomic<bool> watching = false;
std::atomic<FaultHandler> fault_handler = nullptr;
std::set<std::string, std::less<>> barred_inputs;

[[noreturn]] void stop(std::string_view cause, const Containment* within) {
  if (const FaultHandler handler = fault_handler) handler(cause, within);
  for (const std::string_view words :
       {std::string_view("sealed-orders: It stops, after "), cause, std::string_view(".\n")}) {
    if (write(STDERR_FILENO, words.data(), words.size()) < 0) break;
  }
  _exit(1);
}

void on_tick(int /*signal*/) {
  for (Containment* each = innermost; each != nullptr; each = each->outer) {
    if (const char* cause = each->tick()) stop(cause, innermost);
  }
}

void on_signal(int signal, siginfo_t* info, void* /*context*/) {
  if (info->si_code == SI_USER) stop("a signal from outside", nullptr);
  // Some libraries give up when they are refused memory, which is no fault of the work's.
  if (errno == ENOMEM) stop("a lack of memory", nullptr);
  switch (signal) {
    case SIGABRT: stop("a failed bounds check", innermost);
    case SIGFPE: stop("a division by zero", innermost);
    case SIGILL:
    case SIGTRAP: stop("an impossible operation", innermost);
    default: stop("a bad pointer or endless recursion", innermost);
  }
}

/// A thread's timer, and the spare stack on which an overflow of its own can be handled.
class Watchdog {
 public:
  Watchdog() {
    counters.taken = &held_under_a_sanitizer;
    if (std::size_t size = sizeof counters.taken; mallctl != nullptr) {
      mallctl("thread.allocatedp", static_cast<void*>(&counters.taken), &size, nullptr, 0);
      mallctl("thread.deallocatedp", static_cast<void*>(&counters.given_back), &size, nullptr, 0);
    }
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = tick_signal;
    event._sigev_un._tid = gettid();
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0) throw std::bad_alloc();
    const timespec period{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(tick_period).count()};
    const itimerspec always{.it_interval = period, .it_value = period};
    timer_settime(timer_, 0, &always, nullptr);
    const stack_t spare{.ss_sp = stack_->data(), .ss_flags = 0, .ss_size = stack_->size()};
    sigaltstack(&spare, &earlier_stack_);
  }
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog() {
    timer_delete(timer_);
    sigaltstack(&earlier_stack_, nullptr);
  }

 private:
  using Stack = std::array<std::byte, 65536>;
  std::unique_ptr<Stack> stack_ = std::make_unique<Stack>();
  stack_t earlier_stack_{};
  timer_t timer_{};
};

}  // namespace

Containment::Containment(Budget budget, Suspects blamed)
    : suspects(blamed),
      outer(innermost.load(std::memory_order_relaxed)),
      ticks_left_(slowness * budget.time / tick_period) {
  if (!blamed.input.empty() && barred_inputs.contains(blamed.input))
    throw Breakdown("something that has twice stopped the server");
  if (outer == nullptr && watching) {
    static thread_local const Watchdog watchdog;
  }
  most_bytes_ = counters.held() + budget.bytes;
  innermost.store(this, std::memory_order_release);
  std::atomic_signal_fence(std::memory_order_seq_cst);
}

Containment::~Containment() {
  innermost.store(outer, std::memory_order_release);
  std::atomic_signal_fence(std::memory_order_seq_cst);
}

const char* Containment::tick() {
  if (counters.held() > most_bytes_) return "a use of memory without end";
  return --ticks_left_ < 0 ? "an endless loop" : nullptr;
}

void watch_for_faults(FaultHandler handler) {
  fault_handler = handler;
  if (watching.exchange(true)) return;
  if (__sanitizer_install_malloc_and_free_hooks != nullptr) {
    __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void*, std::size_t bytes) { held_under_a_sanitizer += bytes; },
        [](const volatile void* block) {
          held_under_a_sanitizer -= __sanitizer_get_allocated_size(block);
        });
  }
  struct sigaction action{};
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  action.sa_handler = on_tick;
  sigaction(tick_signal, &action, nullptr);
  action.sa_flags |= SA_SIGINFO;
  action.sa_sigaction = on_signal;
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

void bar_inputs(std::set<std::string, std::less<>> inputs) { barred_inputs = std::move(inputs); }

}  // namespace sealed
