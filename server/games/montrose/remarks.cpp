#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/montrose/view.hpp"

namespace sealed::montrose {
namespace {

constexpr const char* last_turn_warning = "This is the last turn, and the game ends with it.";

bool takes_the_last_town(const View& view, const std::vector<Square>& entered) {
  return std::ranges::all_of(view.scenario->map.objectives, [&](Square town) {
    return view.standing.is_taken(town) || std::ranges::count(entered, town) > 0;
  });
}

/// The highlanders go home after a victory. The next card may take the Gordons, or MacColla a base.
bool may_melt_away(const pike::View& battle, const pike::TableResult& result) {
  int staying = 0;
  for (const pike::Unit& unit : battle.battlefield.units) {
    const auto is = [&](Kind kind) { return battle.terms.of(unit).name == Regiment{kind}.name(); };
    if (unit.side != royalist || is(Kind::gordon_foot) || is(Kind::gordon_horse) ||
        (result.winner && is(Kind::highlanders)))
      continue;
    const int lost = result.losses.contains(unit.id) ? result.losses.at(unit.id) : 0;
    staying += unit.strength - (result.winner && !is(Kind::guns) ? lost / 2 : lost);
  }
  return staying <= 1;
}

std::string ending_by_result(const View& view, const pike::TableResult& result) {
  if (result.winner == covenant) return ends_the_game("One defeat is the end of Montrose.");
  if (result.winner && takes_the_last_town(view, {view.standing.engagements.back().square}))
    return ends_the_game("Montrose takes the last of the four towns.");
  if (view.standing.turn == last_turn) return ends_the_game("Montrose has run out of time.");
  if (!may_melt_away(view.battle.value(), result)) return "";
  return fmt::format("This result may end the game: {}Montrose could be left with nobody.",
                     result.winner ? "the highlanders go home after a victory, and " : "");
}

std::string ending_by_battle(const View& view, const pike::BattleOrders& orders) {
  const pike::View& battle = view.battle.value();
  if (battle.course.phase == pike::Phase::tabletop && !orders.result.quick)
    return ending_by_result(view, orders.result);
  if (!pike::is_last_word(battle, orders)) return "";
  if (view.standing.turn == last_turn) return last_turn_warning;
  return "The game may end with this battle, since one defeat is the end of Montrose.";
}

std::string ending_by_march(const View& view, const Order& order) {
  if (view.standing.turn == last_turn) return last_turn_warning;
  if (order.steps.empty()) return "";
  if (takes_the_last_town(view, order.steps))
    return "If Montrose takes this town, the last of the four, he wins the game.";
  const bool has_only_guns =
      std::ranges::all_of(view.montrose.value().regiments,
                          [](const Regiment& each) { return each.kind == Kind::guns; });
  const auto is_mountain = [&](Square step) { return view.scenario->map.is_mountain(step); };
  return has_only_guns && std::ranges::any_of(order.steps, is_mountain)
             ? "This ends the game: with his guns buried, Montrose has no army left."
             : "";
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  if (view.battle) {
    Remarks remarks = pike::remarks_on(*view.battle, order.battle);
    remarks.ending = ending_by_battle(view, order.battle);
    return remarks;
  }
  Remarks remarks{.ending = ending_by_march(view, order)};
  std::vector<std::string> idle;
  for (const Army& army : view.armies) {
    if (view.side() == covenant && !order.marches.contains(army.commander))
      idle.push_back(view.scenario->commander(army.commander).name);
  }
  if (!idle.empty())
    remarks.notes.push_back(fmt::format("No orders, and staying: {}.", list_in_words(idle)));
  return remarks;
}

}  // namespace sealed::montrose
