#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "games/louisbourg/scenario.hpp"

namespace sealed::louisbourg {

struct Hold {};

struct Deploy {
  /// Counters that are not here start in the fortress.
  ByPlace<Counters> stacks{};
};

struct Land {
  Place beach;
};

struct Move {
  Counters counters;
  Place from;
  Place to;
};

struct Gallery {
  Place site;
};

struct Assault {
  Place from;
};

struct Stand {};

struct Retreat {
  /// Empty when giving way after crossed paths with no further place named.
  std::optional<Place> to;
};

using Figures = ByCounter<std::int16_t>;

/// How a battle ended, on the players' table or by the quick rules.
struct BattleResult {
  /// Empty if it was undecided.
  std::optional<Side> winner;
  Figures losses{};
  Counters fallen{};
};

/// Both players would rather roll this battle than set it up.
struct QuickBattle {};

using Action = std::variant<Hold, Deploy, Land, Move, Gallery, Assault, Stand, Retreat,
                            BattleResult, QuickBattle>;

enum class Stance : std::uint8_t { ask, stand, retreat };
BOOST_DESCRIBE_ENUM(Stance, ask, stand, retreat)

/// What a stack does on contact.
struct ContactOrder {
  static constexpr bool sparse = true;
  Stance stance = Stance::ask;
  std::optional<Place> to{};
  bool operator==(const ContactOrder&) const = default;
};
BOOST_DESCRIBE_STRUCT(ContactOrder, (), (stance, to))

struct StandingOrders {
  static constexpr int usual_break_off = 50;

  ContactOrder general;
  ByPlace<std::optional<ContactOrder>> local{};
  /// The percentage of its figures that a force loses before it leaves a quick battle.
  int break_off = usual_break_off;

  ContactOrder at(Place place) const { return local[place].value_or(general); }
  bool operator==(const StandingOrders&) const = default;
};
BOOST_DESCRIBE_STRUCT(StandingOrders, (), (general, local, break_off))

struct Order {
  Action action;
  /// All of the side's standing orders, if this order changes any.
  std::optional<StandingOrders> standing{};
};

}  // namespace sealed::louisbourg
