#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/sea_war/sailing.hpp"

namespace sealed::sea_war {

inline constexpr int turns_of_daylight = 24;
inline constexpr int longest_range = 4;
inline constexpr int boxes_in_a_row = 6;
inline constexpr int d6 = 6;

enum class Fate : std::uint8_t { afloat, sunk, captured, fled };
BOOST_DESCRIBE_ENUM(Fate, afloat, sunk, captured, fled)

struct Ship {
  static constexpr bool sparse = true;
  const Scenario* scenario = nullptr;
  ShipId id{};
  Side side = british;
  Pose pose{};
  int boxes = 0;
  Fate fate = Fate::afloat;
  /// Either keeps her still for the next move.
  bool fouled = false;
  bool grappled = false;
  /// She sails home by herself. Only her own side knows.
  bool fleeing = false;

  const ShipInfo& info() const { return scenario->info(id); }
  const std::string& name() const { return info().name; }
  const RateInfo& rate() const { return scenario->rate_of(id); }
  int rows() const { return (boxes + boxes_in_a_row - 1) / boxes_in_a_row; }
  bool fights() const { return fate == Fate::afloat; }
  bool takes_a_square() const { return fate == Fate::afloat || fate == Fate::captured; }
  bool dead_in_the_water() const { return 3 * boxes <= rate().boxes; }
  /// She could get away, if not this turn then the next.
  bool is_free() const { return fights() && !dead_in_the_water() && !grappled; }
  bool can_sail() const { return is_free() && !fouled; }
};
KNOWN_IN_PART(Ship, (), open(id, side, pose, boxes, fate, fouled, grappled), secret(fleeing),
              unsaved(scenario))

/// A broadside that could be fired.
struct Shot {
  int dice = 0;
  int range = 0;
  Rake rake = Rake::none;

  int needs() const { return range + 2 - (rake == Rake::none ? 0 : 1); }
  int boxes_for_a_hit() const { return rake == Rake::stern ? 3 : 2; }
  /// The boxes that it takes on average, in sixths.
  int worth() const { return dice * (d6 + 1 - needs()) * boxes_for_a_hit(); }
};

/// Empty unless the target bears, is in range, and has no ship of `ships` before her.
std::optional<Shot> shot_at(const std::vector<Ship>& ships, const Ship& firer, const Ship& target);

struct Wake {
  ShipId ship{};
  /// Where she started, and where she was after each step.
  std::vector<Pose> poses;
};
KNOWN_WHOLE(Wake, (), (ship, poses))

struct Broadside {
  ShipId ship{};
  ShipId target{};
  Rake rake = Rake::none;
  int needs = 0;
  std::vector<int> rolls{};
  int damage = 0;
};
KNOWN_WHOLE(Broadside, (), (ship, target, rake, needs, rolls, damage))

enum class Phase : std::uint8_t { offer, plot, tabletop, over };
BOOST_DESCRIBE_ENUM(Phase, offer, plot, tabletop, over)

/// One battle.
struct Action {
  const Scenario* scenario = nullptr;
  std::string place;
  /// The side whose home port this is.
  std::optional<Side> port{};
  BySide<int> rolls{};
  Phase phase = Phase::offer;
  int turn = 0;
  Heading wind = Heading::n;
  std::vector<Ship> ships{};
  BySide<bool> delegated{};
  std::optional<Side> winner{};
  /// Those of the last turn.
  std::vector<Wake> wakes{};
  std::vector<Broadside> broadsides{};

  /// A cripple is worth more as a prize than as a wreck, unless she is defending her port.
  bool is_spared(const Ship& ship) const { return ship.dead_in_the_water() && port != ship.side; }
  /// The enemy that she was told to fire at if that is possible, and otherwise the nearest that is
  /// and is not spared.
  const Ship* target_for(const Ship& firer, std::optional<ShipId> ordered) const;

  Ship& operator[](ShipId id);
  const Ship& operator[](ShipId id) const;

  template <class Test>
  Ships where(Side side, Test test) const {
    Ships found;
    for (const Ship& ship : ships) {
      if (ship.side == side && std::invoke(test, ship)) found |= ship.id;
    }
    return found;
  }
};
KNOWN_IN_PART(Action, (),
              open(place, port, rolls, phase, turn, wind, ships, delegated, winner, wakes,
                   broadsides),
              secret(), unsaved(scenario))

/// One ship's orders for a turn.
struct Plot {
  ShipId ship{};
  Track track{};
  bool flees = false;
  std::optional<ShipId> target{};
  std::optional<ShipId> boards{};
};

/// What comes of sailing plots together.
struct Passage {
  /// For each plot. A ship that is stopped short has a shorter one.
  std::vector<Track> tracks;
  /// Each pair once, the lower id first.
  std::vector<std::pair<ShipId, ShipId>> collisions;
};

/// Moves every ship a step at a time. Those of `ships` that have no plot lie still.
Passage sail_together(const std::vector<Ship>& ships, const std::vector<Plot>& plots);

/// Plays a turn, and ends the battle if that is the end of it.
void fight_turn(Action& action, std::vector<Plot> plots, Resolution& resolution);

}  // namespace sealed::sea_war
