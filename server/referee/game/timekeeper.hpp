#pragma once

#include <cstdint>

#include "base/scheduler.hpp"
#include "storage/committer.hpp"
#include "storage/reader.hpp"

namespace sealed {

/// Seconds on the running clock, which counts only the time in which the server could take an
/// order. Deadlines are kept on it, so an outage is given back to every game without touching one.
using Running = std::int64_t;

struct Moment {
  Time wall;
  Running running = 0;
  /// For how much of the running time the mail has been down.
  std::int64_t mail_lost = 0;
  bool mail_down = false;

  bool same_reckoning(const Moment& other) const {
    return time_of(0) == other.time_of(0) && mail_lost == other.mail_lost;
  }
  /// If no more time is lost.
  Time time_of(Running then) const { return wall + std::chrono::seconds(then - running); }
};

/// Keeps the running clock. It must be asked at least once a second or so: a longer gap is taken
/// for a jump of the system's clock or a machine that slept, and does not count.
class Timekeeper {
 public:
  static constexpr std::chrono::seconds longest_gap{5};

  Timekeeper(storage::Reader& reader, storage::Committer& committer, Scheduler& scheduler);

  Moment now();
  void set_mail_down(bool down) { last_.mail_down = down; }

  /// What views reckon deadlines from. It moves only in `tick`, since a deadline that shifted just
  /// as the enemy did something unseen would give that away.
  const Moment& published() const { return published_; }

  /// Stores the clock now and then. Returns true if `published` has moved.
  bool tick();
  void store();

 private:
  storage::Committer* committer_;
  Scheduler* scheduler_;
  Moment last_;
  Moment published_;
  Running stored_at_ = 0;
};

}  // namespace sealed
