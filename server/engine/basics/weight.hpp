#pragma once

#include <boost/describe.hpp>
#include <cstdint>

#include "engine/basics/side.hpp"

namespace sealed {

/// How much a line of news matters to its reader. The heaviest leads the news, on a phone, in a
/// dispatch and in a notice. The reader is sent it, so it must follow from what that side knows.
enum class Weight : std::uint8_t {
  usual,     ///< whatever is usual for its kind of line
  none,      ///< it is no news
  routine,   ///< what was ordered has happened
  notable,   ///< the enemy is seen, or ground is gained
  major,     ///< a battle is joined or won, or an order has stopped
  setback,   ///< ground, men or a skirmish is lost
  news,      ///< an event of a campaign's own has happened
  disaster,  ///< the main body is beaten or taken, or the game is about to be lost
  decisive,  ///< the game is over
};
BOOST_DESCRIBE_ENUM(Weight, usual, none, routine, notable, major, setback, news, disaster, decisive)

/// What one line weighs with each side.
struct Weights : BySide<Weight> {
  constexpr Weights(Weight to_both = Weight::usual) : BySide<Weight>{{to_both, to_both}} {}
  constexpr Weights(Side side, Weight to_it, Weight to_its_enemy) : Weights(to_its_enemy) {
    (*this)[side] = to_it;
  }
};

}  // namespace sealed
