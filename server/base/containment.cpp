#include "base/containment.hpp"

#include <malloc.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

namespace sealed {
namespace {

constexpr int tick_signal = SIGVTALRM;
constexpr std::chrono::milliseconds tick{20};
/// Work that allocates nothing for this long after its time is up cannot be inside the allocator,
/// and so holds none of its locks.
constexpr std::int64_t ticks_of_grace = 3;
/// Likewise, a stack must not be left to overflow inside the allocator.
constexpr std::uintptr_t deepest_stack = std::uintptr_t{512} << 10U;

/// One call of `contained`.
struct Cell {
  sigjmp_buf way_out;
  std::atomic<std::int64_t> ticks_left;
  std::int64_t bytes_left;
  std::uintptr_t top_of_stack;
  /// The process itself has no more memory, which is no fault of the work's.
  std::atomic<bool> starved = false;
  std::atomic<int> signal = 0;
};

thread_local Cell* occupied = nullptr;
std::atomic<bool> trapping = false;

/// What `operator new` is allowed to throw.
struct OverBudget : std::bad_alloc {
  explicit OverBudget(const char* fault) : cause(fault) {}
  const char* cause;
};

const char* fault_behind(int signal) {
  switch (signal) {
    case tick_signal: return "an endless loop";
    case SIGABRT: return "a failed bounds check";
    case SIGFPE: return "a division by zero";
    case SIGILL:
    case SIGTRAP: return "an impossible operation";
    default: return "a bad pointer or endless recursion";
  }
}

[[noreturn]] void abandon(Cell& cell, int signal) {
  cell.signal = signal;
  siglongjmp(cell.way_out, 1);
}

void on_tick(int signal) {
  if (occupied != nullptr && --occupied->ticks_left < -ticks_of_grace) abandon(*occupied, signal);
}

void on_fault(int signal) {
  if (occupied != nullptr) abandon(*occupied, signal);
  for (const std::string_view words :
       {"error: The server stops, after ", fault_behind(signal),
        " or a lack of memory. Nothing that it acknowledged is lost.\n"}) {
    if (write(STDERR_FILENO, words.data(), words.size()) < 0) break;
  }
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

/// A thread's timer, and the spare stack on which an overflow of its own can be handled.
class Watchdog {
 public:
  Watchdog() {
    const stack_t spare{.ss_sp = stack_->data(), .ss_flags = 0, .ss_size = stack_->size()};
    sigaltstack(&spare, nullptr);
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = tick_signal;
    event._sigev_un._tid = gettid();
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0) throw std::bad_alloc();
    const timespec period{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(tick).count()};
    const itimerspec always{.it_interval = period, .it_value = period};
    timer_settime(timer_, 0, &always, nullptr);
  }
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog() {
    timer_delete(timer_);
    const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
    sigaltstack(&none, nullptr);
  }

 private:
  using Stack = std::array<std::byte, 65536>;
  std::unique_ptr<Stack> stack_ = std::make_unique<Stack>();
  timer_t timer_{};
};

std::uintptr_t stack_position() {
  return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

[[maybe_unused]] void charge(Cell& cell, std::size_t bytes) {
  // Destructors may allocate, and must not throw.
  const auto stop = [](const char* cause) {
    if (std::uncaught_exceptions() == 0) throw OverBudget(cause);
  };
  if (std::cmp_greater(bytes, cell.bytes_left)) stop("a use of memory without end");
  if (cell.ticks_left < 0) stop(fault_behind(tick_signal));
  if (cell.top_of_stack - stack_position() > deepest_stack) stop("endless recursion");
  cell.bytes_left -= static_cast<std::int64_t>(bytes);
}

}  // namespace

void trap_breakdowns() {
  struct sigaction action{};
  // A handler that is left by a jump would otherwise leave its signal blocked.
  action.sa_flags = SA_NODEFER | SA_ONSTACK | SA_RESTART;
  action.sa_handler = on_fault;
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(signal, &action, nullptr);
  action.sa_handler = on_tick;
  sigaction(tick_signal, &action, nullptr);
  trapping = true;
}

void detail::run_contained(Budget budget, void (*call)(void*), void* work) {
  if (occupied != nullptr) return call(work);
  if (trapping) {
    static thread_local const Watchdog watchdog;
  }
  Cell cell;
  cell.ticks_left = budget.time / tick;
  cell.bytes_left = budget.bytes;
  cell.top_of_stack = stack_position();
  if (sigsetjmp(cell.way_out, 0) != 0) {
    occupied = nullptr;
    if (cell.starved) throw std::bad_alloc();
    throw Breakdown(fault_behind(cell.signal));
  }
  try {
    occupied = &cell;
    call(work);
    occupied = nullptr;
  } catch (const OverBudget& over) {
    occupied = nullptr;
    throw Breakdown(over.cause);
  } catch (...) {
    occupied = nullptr;
    throw;
  }
}

}  // namespace sealed

// A sanitizer brings its own. The other forms are defined by the standard in terms of these.
#ifndef SEALED_SANITIZED

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  sealed::Cell* const cell = sealed::occupied;
  if (cell != nullptr) sealed::charge(*cell, bytes);
  if (void* const block = std::malloc(bytes)) return block;
  if (cell != nullptr) cell->starved = true;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block, std::size_t bytes) noexcept {
  if (sealed::occupied != nullptr) sealed::occupied->bytes_left += static_cast<std::int64_t>(bytes);
  std::free(block);
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  operator delete(block, sealed::occupied == nullptr ? 0 : malloc_usable_size(block));
}

#endif
