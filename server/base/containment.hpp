#pragma once

#include <chrono>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

// A failed bounds check, a division by zero, a bad pointer, an endless loop or memory without end
// leaves a process that cannot be trusted, so it stops. What is here notices such a fault, and says
// what the thread was working on. cli/recovery.hpp starts the server again without that.

namespace sealed {

/// A runaway that a count has stopped. The message never quotes the data that was being worked on.
class Breakdown : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Budget {
  /// The thread's own processor time, so that a busy machine does not use it up.
  std::chrono::milliseconds time;
  /// The most that the thread may take and not give back.
  std::int64_t bytes;
};

/// These are far beyond real use. Each call into a game's rules has a tighter one.
inline constexpr Budget budget_for_a_request{std::chrono::seconds(10), std::int64_t{512} << 20U};
inline constexpr Budget budget_for_slow_work{std::chrono::minutes(10), std::int64_t{2} << 30U};

/// What a fault would be laid to. Any may be empty.
struct Suspects {
  std::string_view game{};
  /// The network address that asked for the work.
  std::string_view address{};
  /// A name for whatever else would bring the same fault again, such as the digest of a mail.
  std::string_view input{};
};

/// Holds its thread to a budget for as long as it lives. They nest, and cost a few instructions.
class Containment {
 public:
  /// The suspects' text must outlive it. Throws Breakdown for an input that is barred.
  explicit Containment(Budget budget, Suspects blamed = {});
  Containment(const Containment&) = delete;
  Containment& operator=(const Containment&) = delete;
  ~Containment();

  const Suspects suspects;
  Containment* const outer;

  /// Counts a tick of the thread's timer, and names the fault if the budget is spent.
  const char* tick();

 private:
  std::int64_t ticks_left_;
  std::int64_t most_bytes_;
};

/// It is called in a signal handler, with the thread's innermost containment, which may be null. If
/// it returns, the process ends.
using FaultHandler = void (*)(std::string_view cause, const Containment* innermost);

/// Until it is called no budget holds, and a debugger sees a fault where it happens.
void watch_for_faults(FaultHandler handler = nullptr);

/// Call it before there are other threads.
void bar_inputs(std::set<std::string, std::less<>> inputs);

}  // namespace sealed
