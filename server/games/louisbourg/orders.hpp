#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/basics/knowledge.hpp"
#include "games/louisbourg/scenario.hpp"

namespace sealed::louisbourg {

struct Hold {
  bool operator==(const Hold&) const = default;
};

struct Deploy {
  /// Counters that are not here start in the fortress.
  ByPlace<Counters> stacks{};
  bool operator==(const Deploy&) const = default;
};

struct Land {
  Place beach;
  bool operator==(const Land&) const = default;
};

struct Move {
  Counters counters;
  Place from;
  Place to;
  bool operator==(const Move&) const = default;
};

struct Gallery {
  Place site;
  bool operator==(const Gallery&) const = default;
};

struct Assault {
  Place from;
  bool operator==(const Assault&) const = default;
};

struct Stand {
  bool operator==(const Stand&) const = default;
};

struct Retreat {
  /// Empty when giving way after crossed paths with no further place named.
  std::optional<Place> to;
  bool operator==(const Retreat&) const = default;
};

using Figures = ByCounter<std::int16_t>;

/// How a battle ended, on the players' table or by the quick rules.
struct BattleResult {
  /// Empty if it was undecided.
  std::optional<Side> winner;
  Figures losses{};
  Counters fallen{};
  bool operator==(const BattleResult&) const = default;
};

/// Both players would rather roll this battle than set it up.
struct QuickBattle {
  bool operator==(const QuickBattle&) const = default;
};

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
KNOWN_WHOLE(ContactOrder, (), (stance, to))

struct StandingOrders {
  static constexpr int usual_break_off = 50;

  ContactOrder general;
  ByPlace<std::optional<ContactOrder>> local{};
  /// The percentage of its figures that a force loses before it leaves a quick battle.
  int break_off = usual_break_off;

  ContactOrder at(Place place) const { return local[place].value_or(general); }
  bool operator==(const StandingOrders&) const = default;
};
KNOWN_WHOLE(StandingOrders, (), (general, local, break_off))

struct Order {
  Action action;
  /// All of the side's standing orders, if this order changes any.
  std::optional<StandingOrders> standing{};
  /// It is given again each turn, until it is done or there is news.
  bool lasts = false;
  /// For a move that lasts, the places after this turn's.
  std::vector<Place> onward{};
};

}  // namespace sealed::louisbourg
