#include "games/louisbourg/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/louisbourg/prompt.hpp"

namespace sealed::louisbourg {
namespace {

/// The battle costs him the last of his regiments or his leaders, or time is running out.
bool may_dash_his_hopes(const View& view, const Battle& battle, const BattleResult& result) {
  const Scenario& scenario = *view.scenario;
  if (!scenario.amendments.hopeless_sieges_end) return false;
  if (view.turn + 2 >= scenario.turns) return true;
  const Counters elsewhere = scenario.army[besieger] - view.lost - battle.forces[besieger];
  const Counters leaders = battle.forces[besieger] & scenario.leaders;
  const Counters regiments = battle.forces[besieger] & scenario.regiments;
  return (total(result.losses, regiments) == total(view.figures, regiments) &&
          !elsewhere.meets(scenario.regiments)) ||
         (!leaders.empty() && (leaders - result.fallen).empty() &&
          !elsewhere.meets(scenario.leaders));
}

std::string ending_by(const View& view, const Battle& battle, const BattleResult& result) {
  const Scenario& scenario = *view.scenario;
  if (battle.kind == BattleKind::assault && result.winner == besieger)
    return ends_the_game(fmt::format("The {} side takes {} by storm.", scenario.name(besieger),
                                     scenario[scenario.fortress].name));
  if (view.turn == 1 && result.winner != besieger)
    return ends_the_game(fmt::format("Unless the {} side wins its beach, the landing has failed.",
                                     scenario.name(besieger)));
  if (view.turn == scenario.turns) return "This is the last turn, and the game ends with it.";
  return may_dash_his_hopes(view, battle, result)
             ? "If this leaves the besiegers no way to win, the game ends."
             : "";
}

Places stacks_left_idle(const View& view, const Action& action) {
  const Move* move = std::get_if<Move>(&action);
  const Assault* assault = std::get_if<Assault>(&action);
  return view.scenario->everywhere.where([&](Place place) {
    if (assault != nullptr && assault->from == place) return false;
    return !(view.stack(place) - (move != nullptr ? move->counters : Counters{})).empty();
  });
}

/// Those that an earlier order set, and this one leaves as they are.
std::vector<std::string> still_standing(const View& view, const StandingOrders& standing) {
  const std::vector<InForce> before = in_force(*view.scenario, view.standing);
  std::vector<std::string> kept;
  for (const InForce& order : in_force(*view.scenario, standing)) {
    if (std::ranges::count(before, order) > 0) kept.push_back(order.words);
  }
  return kept;
}

}  // namespace

Remarks remarks_on(const View& view, const Order& order) {
  if (view.battle) {
    const auto* result = std::get_if<BattleResult>(&order.action);
    return {.ending = result != nullptr ? ending_by(view, *view.battle, *result) : ""};
  }
  Remarks remarks;
  const Places idle = view.phase == Phase::orders ? stacks_left_idle(view, order.action) : Places{};
  if (!idle.empty())
    remarks.notes.push_back(
        fmt::format("No orders for the counters that stay at {}.", view.scenario->names(idle)));
  if (const auto kept = still_standing(view, order.standing.value_or(view.standing)); !kept.empty())
    remarks.notes.push_back(fmt::format("Still in force: {}.", list_in_words(kept)));
  return remarks;
}

}  // namespace sealed::louisbourg
