#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"
#include "engine/dice.hpp"

namespace sealed {

enum class EventKind : std::uint8_t {
  start,   ///< both seats were taken
  orders,  ///< the orders of everyone who was asked were revealed
  result,  ///< one side entered, corrected or confirmed the result of a tabletop battle
  mend,    ///< both sides agreed to enter the last tabletop result again
  resign,
  draw,
  claim,     ///< one side claimed the game, after the other let two periods pass
  withdraw,  ///< the tabletop result in hand was taken back by its side, or declined by the other
};
BOOST_DESCRIBE_ENUM(EventKind, start, orders, result, mend, resign, draw, claim, withdraw)

/// An entry in the event log. With the scenario, rules version, options and seed, the log is the
/// whole game. Sides are given by id, since the log is also the body of a record.
struct Event {
  static constexpr bool sparse = true;
  EventKind kind = EventKind::start;
  /// Canonical text by side.
  std::map<std::string, std::string> orders{};
  /// Who resigned, claimed the game, withdrew a result, or had a default order played.
  std::string by{};
  /// The sides whose orders are their defaults, played because a deadline was missed.
  std::vector<std::string> defaulted{};
  /// The sides whose orders were given by their deputy, the computer.
  std::vector<std::string> delegated{};
  /// Whose result was withdrawn, if it was that of one battle among several.
  std::string battle{};
  /// The dice that followed from it. Only a record has them, since a replay rolls them again.
  std::vector<Roll> rolls{};
};
BOOST_DESCRIBE_STRUCT(Event, (), (kind, orders, by, defaulted, delegated, battle, rolls))

}  // namespace sealed
