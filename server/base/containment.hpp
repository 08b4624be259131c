#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>

// Turns the faults that would end or freeze the process into an exception: a failed bounds check,
// a division by zero, a bad pointer, an endless loop and memory without end.
//
// Work that goes over its budget is stopped by its next allocation, which throws, and so unwinds
// as usual. Anything else is abandoned where it stands, and what it had allocated is leaked. That
// is sound only for work which holds no lock and changes nothing that outlives a failure. A game's
// rules are such work, and nothing else in the server is.

namespace sealed {

/// What was wrong. The message never quotes the data that was being worked on.
class Breakdown : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Budget {
  /// The thread's own processor time, so that a busy machine does not use it up.
  std::chrono::milliseconds time;
  /// The most that may be held at once.
  std::int64_t bytes;
};

/// Installs the signal handlers and timers. Until it is called only the budget of memory holds, so
/// that a debugger or a sanitizer sees a fault where it happens. A fault outside `contained` still
/// ends the process, with a line in the log.
void trap_breakdowns();

namespace detail {
void run_contained(Budget budget, void (*call)(void*), void* work);
}

/// Gives what `work` returns, passes on what it throws, and throws Breakdown if it breaks down.
template <class Work>
auto contained(Budget budget, Work work) {
  using Value = std::invoke_result_t<Work>;
  if constexpr (std::is_void_v<Value>) {
    detail::run_contained(budget, [](void* held) { (*static_cast<Work*>(held))(); }, &work);
  } else {
    std::optional<Value> value;
    contained(budget, [&] { value.emplace(work()); });
    return Value(std::move(*value));
  }
}

}  // namespace sealed
