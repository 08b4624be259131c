#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json_traits.hpp"
#include "engine/basics/dice.hpp"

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
  rewind,    ///< some reveals were taken back, by the umpire or by both sides' agreement
  verdict,   ///< the umpire entered the result of a tabletop battle
  ruling,    ///< the umpire changed the position
  act,       ///< the umpire did something that the rules know nothing of, such as give time
};
BOOST_DESCRIBE_ENUM(EventKind, start, orders, result, mend, resign, draw, claim, withdraw, rewind,
                    verdict, ruling, act)

/// Where a side's id would be. No side can have it.
inline constexpr const char* umpire_id = "umpire";

/// An entry in the event log. With the scenario, rules version, options and seed, the log is the
/// whole game. Sides are given by id and headquarters by key, since the log is also the body of a
/// record.
struct Event {
  static constexpr bool sparse = true;
  EventKind kind = EventKind::start;
  /// Canonical text by headquarters.
  std::map<std::string, std::string> orders{};
  /// Who resigned, claimed the game, withdrew a result, or had a default order played. It may be
  /// the umpire.
  std::string by{};
  /// Those whose orders are their defaults, played because a deadline was missed.
  std::vector<std::string> defaulted{};
  /// Those whose orders were given by their deputy, the computer.
  std::vector<std::string> delegated{};
  /// Whose result was withdrawn, if it was that of one battle among several.
  std::string battle{};
  /// The dice that followed from it. Only a record has them, since a replay rolls them again.
  std::vector<Roll> rolls{};
  /// How many reveals a rewind took back.
  std::optional<int> turns{};
  /// The canonical text of a verdict or a ruling, or an act in words.
  std::string text{};
  /// The one side that knows of an act, if the other does not.
  std::string to{};

  /// It leaves every question open as it was, so a side that is not told of it cannot detect it.
  bool is_aside() const { return kind == EventKind::ruling || kind == EventKind::act; }
  bool goes_back() const { return kind == EventKind::mend || kind == EventKind::rewind; }
};
BOOST_DESCRIBE_STRUCT(Event, (),
                      (kind, orders, by, defaulted, delegated, battle, rolls, turns, text, to))

}  // namespace sealed
