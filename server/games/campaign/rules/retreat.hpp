#pragma once

#include <optional>
#include <vector>

#include "games/campaign/rules/arbiter.hpp"
#include "games/campaign/rules/ways_out.hpp"

namespace sealed::campaign {

// Rule 6, on retreats. It holds for a stack that gives way as for one that is beaten.

/// Everybody sees them taken. `why` is a sentence.
void capture(const Arbiter& arbiter, Side side, Place place, const std::vector<Counter>& counters,
             std::string_view why);

/// Retreats that are all judged on the same position, and then made together.
class Retreats {
 public:
  explicit Retreats(const Arbiter& arbiter);

  /// Returns false if the stack has to stand after all.
  bool give_way(Side side, const Contact& contact, std::optional<Place> wish);
  /// Whoever has nowhere to go is captured.
  void drive_out(Side side, const Contact& contact, Leaving leaving);

  void make(Phase phase) const;

 private:
  struct Move : Departure {
    Side side;
    Place from;
  };

  WaysOut true_ways_out(Side side, const Contact& contact, Leaving leaving) const;
  void report_bars(const WaysOut& known, const WaysOut& real, Side side, Place from,
                   Place wish) const;
  void add(Side side, Place from, std::vector<Departure> departures);
  void withdraw(const Move& move, Phase phase) const;

  const Arbiter* arbiter_;
  Census census_;
  BySide<View> views_;
  std::vector<Move> moves_;
};

}  // namespace sealed::campaign
