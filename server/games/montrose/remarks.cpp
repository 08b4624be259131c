#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/montrose/view.hpp"

namespace sealed::montrose {
namespace {

std::string ending_by(const View& view, const pike::TableResult& result) {
  const Standing& standing = view.standing;
  const auto is_won = [&](Square town) {
    return standing.is_taken(town) || town == standing.engagements.back().square;
  };
  const auto stays_after_a_victory = [](const pike::Unit& unit) {
    return unit.side == royalist && !unit.is(pike::Arm::highlanders) && !unit.is(pike::Arm::gun);
  };
  if (result.quick) return "";
  if (result.winner == covenant) return ends_the_game("One defeat is the end of Montrose.");
  if (result.winner && std::ranges::all_of(view.scenario->map.objectives, is_won))
    return ends_the_game("Montrose takes the last of the four towns.");
  if (standing.turn == last_turn) return ends_the_game("Montrose has run out of time.");
  if (result.winner &&
      std::ranges::none_of(view.battle.value().battlefield.units, stays_after_a_victory))
    return "This result may end the game: the highlanders go home after a victory, and Montrose "
           "could be left with nobody.";
  return "";
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  if (view.battle && view.battle->course.phase == pike::Phase::tabletop)
    return {.ending = ending_by(view, order.battle.result)};
  if (view.battle) return pike::remarks_on(*view.battle, order.battle);
  std::vector<std::string> idle;
  for (const Army& army : view.armies) {
    if (view.side() == covenant && !order.marches.contains(army.commander))
      idle.push_back(view.scenario->commander(army.commander).name);
  }
  if (idle.empty()) return {};
  return {{fmt::format("No orders, and staying: {}.", list_in_words(idle))}};
}

}  // namespace sealed::montrose
