#pragma once

#include <memory>
#include <string>
#include <vector>

#include "referee/game/hosted_game.hpp"

namespace sealed {

bool has_own_part(const Seat& seat);

/// The seat that a part is kept under: a member's own, or else the commander's.
SeatId keeper_for(const HostedGame& game, const Seat& seat);

/// Order texts as one, of which any may be empty.
std::string as_one_order(const std::vector<std::string>& texts);

/// The troops of one headquarters as they are shared out now, and what its parts (parts.hpp) come
/// to. It requires a match.
class Shares {
 public:
  /// A member's part always counts whole. The commander's may rest on what he has no longer: the
  /// leader of a member who has since sealed, or marches that the side has run out of.
  struct Assembly {
    std::string members{};
    /// As much of the commander's part as goes with theirs.
    std::string commanders{};
    /// Why some of what he ordered for his own counters is left out, or "".
    std::string lapse{};
  };

  Shares(const HostedGame& game, Headquarters hq);

  bool is_divided() const { return !members_.empty(); }
  /// Requires that somebody answers for the headquarters.
  SeatId commander() const { return game_->general(hq_)->seat; }
  /// Null if none is in.
  const Part* part(SeatId keeper) const;
  /// The commander first.
  std::vector<SeatId> keepers() const;

  const std::shared_ptr<const Perspective>& whole() const;
  /// What is the keeper's whoever else seals.
  std::shared_ptr<const Perspective> own(SeatId keeper) const { return share(keeper, false); }
  /// With the counters of the absent too, for the commander.
  std::shared_ptr<const Perspective> reach(SeatId keeper) const { return share(keeper, true); }

  /// The keeper has something to order, even if a standing order will do for it.
  bool concerns(SeatId keeper) const;
  /// Those whose order is needed, and is not in.
  std::vector<SeatId> absent() const;
  bool is_complete() const;
  bool any_is_in() const;

  std::string text_of(const Commands& commands) const;
  /// The order that the texts make for the whole side. With none, it is the default.
  Checked<Order> order_of(const std::vector<std::string>& texts) const;
  /// As much of a part as is its keeper's to order now, with each counter named.
  Checked<std::string> counting(const Part& each) const;
  /// Those of the lines that can be added to `base`, with the earlier preferred.
  std::string lines_that_fit(const std::string& base, const std::vector<std::string>& lines) const;

  Assembly assemble() const;
  Checked<Order> together() const;

 private:
  const Match& match() const { return game_->match.value(); }
  std::shared_ptr<const Perspective> share(SeatId keeper, bool with_the_absent) const;
  void fit_commanders_part(Assembly& assembly) const;

  const HostedGame* game_;
  Headquarters hq_;
  std::vector<const Seat*> members_;
  mutable std::shared_ptr<const Perspective> whole_;
};

}  // namespace sealed
