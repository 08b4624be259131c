#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "games/campaign/rules/umpire.hpp"
#include "games/campaign/view.hpp"

namespace sealed::campaign {

// Rule 6, on retreats. It holds for a stack that gives way as for one that is beaten.

/// Why the side's stack cannot give way, if it knows that it cannot.
enum class Pinned : std::uint8_t { by_debt, by_enemy };

/// The places that a stack in contact may give way to, as far as its side knows, with the best
/// first.
Result<std::vector<Place>, Pinned> known_retreats(const View& seen, const Contact& contact);

/// Retreats that are all judged on the same position, and then made together.
class Retreats {
 public:
  explicit Retreats(const Umpire& umpire);

  /// Returns false if the stack has to stand after all.
  bool give_way(Side side, const Contact& contact, std::optional<Place> wish);
  /// Whoever has nowhere to go is captured.
  void drive_out(Side side, const Contact& contact);

  void make(Phase phase) const;

 private:
  struct Move {
    Side side;
    Place from;
    /// Empty for those who are captured.
    std::optional<Exit> exit;
    std::vector<Counter> counters{};
  };

  std::vector<Move> moves_for(Side side, Place from, std::vector<Exit> exits) const;
  void capture(const Move& move) const;
  void withdraw(const Move& move, Phase phase) const;

  const Umpire* umpire_;
  Census census_;
  BySide<View> views_;
  std::vector<Move> moves_;
};

}  // namespace sealed::campaign
