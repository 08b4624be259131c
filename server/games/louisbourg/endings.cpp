#include "games/louisbourg/endings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/rules/remarks.hpp"

namespace sealed::louisbourg {
namespace {

constexpr const char* last_turn_warning = "This is the last turn, and the game ends with it.";

/// Whether the besieger's force in this battle is sure of somewhere to go if it is beaten.
bool has_a_way_out(const View& view, const Battle& battle) {
  if (battle.kind == BattleKind::assault) return true;
  const Contact& contact = *std::ranges::find(view.contacts, Stage::battle, &Contact::stage);
  const Place from = contact.crossed ? contact.came_from[besieger].value() : contact.place;
  Places ways = view.scenario->ways[besieger][from] & view.ground(besieger);
  if (const auto enemy_start = contact.came_from[garrison]) ways -= *enemy_start;
  return std::ranges::any_of(ways,
                             [&](Place place) { return view.known.counts[garrison][place] == 0; });
}

/// The besieger's counters that may be out of the game when this turn ends, with that ground his.
Counters lost_at_worst(const View& view, const Battle& battle, const BattleResult& result,
                       Places ground) {
  const Scenario& scenario = *view.scenario;
  const Counters army = scenario.army[besieger] - view.lost;
  const Counters force = battle.forces[besieger];
  // The garrison is not told which regiments have starved, but can count the counters.
  const bool are_all_there =
      !view.settings.double_blind && total(view.known.counts[besieger]) == army.size();
  const bool are_all_fed =
      ground == scenario.supplied(besieger, ground, view.known.beach) && !ground.empty();
  Counters lost = view.lost | result.fallen;
  lost |= (army & scenario.regiments).where([&](Counter regiment) {
    if (!view.face_up.contains(regiment)) return !are_all_there || !are_all_fed;
    return view.figures[regiment] - result.losses[regiment] <= view.scale().multiple;
  });
  if (result.winner != besieger && !has_a_way_out(view, battle)) lost |= force;
  // Another contact of this turn may take any of those who are not here.
  return view.contacts.size() > 1 ? lost | (army - force) : lost;
}

/// The siege as the next turn may find it, if all that the viewer cannot know goes against the
/// besieger.
Campaign siege_at_worst(const View& view, const Battle& battle, const BattleResult& result) {
  const Scenario& scenario = *view.scenario;
  Places overrun = scenario.everywhere.where(
      [&](Place place) { return view.known.counts[garrison][place] > 0; });
  if (result.winner == besieger) {
    overrun -= battle.place;
  } else if (battle.kind == BattleKind::meeting) {
    overrun |= scenario.around(battle.place);
  }
  Campaign siege;
  siege.scenario = &scenario;
  siege.turn = view.turn + 1;
  siege.besieger_ground = view.ground(besieger) - overrun;
  siege.lost = lost_at_worst(view, battle, result, siege.besieger_ground);
  // In the fog, any gun that is not in a gallery may have been lost with one.
  siege.unused_guns = view.unused_guns.value_or(0);
  siege.guns_taken = view.known.guns_taken;
  if (!view.unused_guns) siege.guns_taken |= scenario.batteries - view.known.in_sight;
  for (const Place site : scenario.everywhere - overrun)
    siege.galleries[site] = view.galleries[site];
  return siege;
}

bool may_dash_his_hopes(const View& view, const Battle& battle, const BattleResult& result) {
  if (!view.scenario->amendments.hopeless_sieges_end) return false;
  Campaign siege = siege_at_worst(view, battle, result);
  if (is_hopeless(siege)) return true;
  // This turn's digging is yet to be rolled, and may use the last gun where no assault can start.
  const auto dig = std::ranges::find(view.known.marks, MarkKind::gallery, &Mark::kind);
  if (dig == view.known.marks.end() || !dig->to || siege.unused_guns == 0) return false;
  --siege.unused_guns;
  ++siege.galleries[*dig->to];
  return is_hopeless(siege);
}

/// An assault that was ordered for this turn goes in after its other battles.
bool may_be_stormed_unopposed(const View& view, const Battle& battle) {
  const Scenario& scenario = *view.scenario;
  if (battle.kind == BattleKind::assault ||
      view.stacks[scenario.fortress].meets(scenario.regiments))
    return false;
  if (std::ranges::count(view.known.marks, MarkKind::assault, &Mark::kind) > 0) return true;
  return view.settings.double_blind && view.viewer == viewer_of(garrison) &&
         std::ranges::any_of(scenario.approaches, [&](Place place) {
           return view.galleries[place] > 0 && !view.known.in_sight.contains(place);
         });
}

std::string ending_by_result(const View& view, const Battle& battle, const BattleResult& result) {
  const Scenario& scenario = *view.scenario;
  if (battle.kind == BattleKind::assault && result.winner == besieger)
    return ends_the_game(fmt::format("The {} side takes {} by storm.", scenario.name(besieger),
                                     scenario[scenario.fortress].name));
  if (view.turn == 1 && result.winner != besieger)
    return ends_the_game(fmt::format("Unless the {} side wins its beach, the landing has failed.",
                                     scenario.name(besieger)));
  if (view.turn == scenario.turns) return last_turn_warning;
  if (may_be_stormed_unopposed(view, battle))
    return "If an assault follows and finds no regiment in the fortress, the game ends.";
  return may_dash_his_hopes(view, battle, result)
             ? "If this leaves the besiegers no way to win, the game ends."
             : "";
}

std::string ending_by_dice(const View& view, const Battle& battle) {
  if (view.turn == view.scenario->turns) return last_turn_warning;
  const BattleResult storm{.winner = besieger};
  const BattleResult rout{.winner = garrison, .losses = view.figures};
  const bool may_end = !ending_by_result(view, battle, storm).empty() ||
                       !ending_by_result(view, battle, rout).empty();
  return may_end ? "The game may end with this battle, as the dice fall." : "";
}

}  // namespace

std::string ending_by(const View& view, const Action& action) {
  const Scenario& scenario = *view.scenario;
  if (const auto* result = std::get_if<BattleResult>(&action))
    return ending_by_result(view, view.battle.value(), *result);
  if (view.battle) return ending_by_dice(view, *view.battle);
  if (view.phase != Phase::orders) return "";
  if (view.turn == scenario.turns) return last_turn_warning;
  if (!std::holds_alternative<Assault>(action)) return "";
  return fmt::format("If the assault carries the wall, {} falls and the game ends.",
                     scenario[scenario.fortress].name);
}

}  // namespace sealed::louisbourg
