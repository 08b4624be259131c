#pragma once

#include <optional>
#include <vector>

#include "pike_and_shot/battlefield.hpp"

namespace sealed::pike {

/// A square that a unit can reach, and the way there.
struct Step {
  Square square;
  int count = 0;
  /// The place in the same list of the step before it.
  std::size_t from = 0;
};

/// The unit's own square comes first, and the rest in order of distance.
using Reach = std::vector<Step>;

/// The squares after the first on the way to `square`, or nothing if it is out of reach.
std::optional<std::vector<Square>> path_to(const Reach& reach, Square square);

/// Within 45 degrees of straight ahead.
bool in_arc(Square from, Direction facing, Square target);

/// The way to face that has `target` most nearly ahead. A diagonal gives north or south.
Direction bearing(Square from, Square target);

/// The geometry of a table: who stands where, and what that lets a unit do. It knows only of the
/// units that have a square, so a survey of a view takes no account of hidden enemies.
class Survey {
 public:
  /// The table must outlive it, and be changed only through `put`.
  explicit Survey(const Battlefield& battlefield);

  const Battlefield& battlefield() const { return *battlefield_; }
  /// Null for a square that is empty or off the table.
  const Unit* at(Square square) const { return on_table(square) ? occupants_[square] : nullptr; }
  /// Moves a unit of the table, or takes it off.
  void put(Unit& unit, std::optional<Square> square);

  bool next_to_enemy(Square square, Side side) const;
  /// Empty, and with no enemy of `side` next to it.
  bool is_clear(Square square, Side side) const {
    return at(square) == nullptr && !next_to_enemy(square, side);
  }
  /// In a wood that it has just entered or was hidden in, with no enemy next to it.
  bool hides(const Unit& unit) const;
  /// Whether the ground lets it in, whoever is there.
  bool can_enter(const Unit& unit, Square square) const;
  /// It includes the squares of friends, which a unit may pass through or take over.
  Reach reach(const Unit& unit) const;

  bool in_sight(Square from, Square to) const;
  /// In range and sight, whichever way the unit faces.
  bool could_fire(const Unit& unit, const Unit& target) const;
  bool can_fire(const Unit& unit, const Unit& target) const {
    return target.square && in_arc(unit.at(), unit.facing, target.at()) && could_fire(unit, target);
  }
  /// The nearest enemy that it can fire at, and of those the one most nearly ahead.
  const Unit* nearest_target(const Unit& unit, const std::vector<UnitId>& spared = {}) const;

  /// Next to it, and not a gun, nor horse with earthworks between.
  bool could_charge(const Unit& unit, const Unit& target) const;

 private:
  const Battlefield* battlefield_;
  BySquare<const Unit*> occupants_{};
};

/// Whether earthworks shield `square` from somebody at `from`.
bool behind_earthworks(const Battlefield& battlefield, Square square, Square from);

}  // namespace sealed::pike
