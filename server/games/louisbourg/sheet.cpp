#include "games/louisbourg/sheet.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "games/louisbourg/battle.hpp"

namespace sealed::louisbourg {
namespace {

constexpr int inches_from_the_ditch = 6;
constexpr int crew_to_a_gun = 2;

struct WallDiagram {
  int wall = 0;
  int ditch = 0;
  int start = inches_from_the_ditch;
  int bastion_guns = 0;
};
BOOST_DESCRIBE_STRUCT(WallDiagram, (), (wall, ditch, start, bastion_guns))

SheetForce force_of(const View& view, const Battle& battle, Side side) {
  const Scenario& scenario = *view.scenario;
  const Counters force = battle.forces[side];
  const char* role = side == battle.defender ? "defending" : "attacking";
  SheetForce sheet{.side = scenario.sides[side].id,
                   .role = battle.kind == BattleKind::meeting ? "on the march" : role,
                   .command = command_in_words(scenario, force)};
  for (const Counter leader : force& scenario.leaders) {
    const CounterInfo& info = scenario[leader];
    sheet.leaders.push_back({info.id,
                             info.name,
                             capitalised(name_of(info.quality.value())),
                             0,
                             scenario.commander(force) == leader ? "commands" : "outranked",
                             {{"Fallen", "fallen " + info.id}}});
  }
  for (const Counter regiment : force& scenario.regiments) {
    const CounterInfo& info = scenario[regiment];
    sheet.units.push_back({info.id,
                           info.name,
                           std::string(name_of(info.troops.value())),
                           view.figures[regiment],
                           battle.wet_powder.contains(regiment) ? "wet powder" : "",
                           {{"Lost", "losses " + info.id, view.figures[regiment]}}});
  }
  return sheet;
}

std::vector<SheetNote> assault_notes(const Scenario& scenario, const Scale& scale) {
  return {
      {"The wall",
       fmt::format("A curtain wall {}″ long with a bastion at each end, and a ditch {}″ "
                   "wide before it.",
                   scale.wall, scale.ditch)},
      {"Guns", fmt::format("{} in each bastion, with {} crew to a gun, laid at 45° towards the "
                           "middle of the curtain.",
                           counted(scale.bastion_guns, "heavy gun"), crew_to_a_gun)},
      {"Set-up",
       fmt::format("All {} troops go on the curtain or in the bastions. {} troops start "
                   "at least {}″ from the ditch.",
                   scenario.name(garrison), scenario.name(besieger), inches_from_the_ditch)},
      {"Climbing",
       "One action into the ditch and one up the curtain. The bastions cannot be climbed."},
      {"Works", "The defenders have cover and a morale bonus. The stormers fight uphill."},
      {"Victory",
       "The stormers win the battle, and the game, by clearing the curtain wall. "
       "Otherwise the survivors go back to their trenches."},
  };
}

std::vector<SheetNote> field_notes(const Scenario& scenario, const Battle& battle) {
  const Terrain& terrain = terrain_of(scenario, battle);
  const std::string& defender = scenario.name(battle.defender);
  std::vector<SheetNote> notes{{"Terrain", terrain.table}};
  if (battle.kind == BattleKind::landing) {
    notes.push_back({"Landing",
                     "The attackers start at the water’s edge. Wrecked regiments are "
                     "already struck off."});
  }
  if (!battle.wet_powder.empty()) {
    notes.push_back(
        {"Wet powder", fmt::format("{} cannot fire in this battle, but can use the bayonet.",
                                   scenario.names(battle.wet_powder))});
  }
  if (battle.works) {
    notes.push_back({"Works", fmt::format("The {} troops are behind works: cover, a morale bonus, "
                                          "and the slope in melee.",
                                          defender)});
  }
  if (battle.fixed_gun) {
    notes.push_back(
        {"Gun", fmt::format("The battery’s fixed gun fires for the {} side.", defender)});
  }
  notes.push_back({"If undecided", battle.kind == BattleKind::meeting
                                       ? "Both forces go back to where they started."
                                       : fmt::format("The {} side keeps the field.", defender)});
  return notes;
}

}  // namespace

BattleSheet sheet_of(const View& view, const Battle& battle) {
  const Scenario& scenario = *view.scenario;
  const Scale& scale = view.scale();
  BattleSheet sheet{.title = fmt::format("{}, turn {}", title_of(scenario, battle), view.turn)};
  if (battle.kind == BattleKind::assault) {
    sheet.notes = assault_notes(scenario, scale);
    sheet.diagram.text = to_json(
        WallDiagram{.wall = scale.wall, .ditch = scale.ditch, .bastion_guns = scale.bastion_guns});
  } else {
    sheet.notes = field_notes(scenario, battle);
  }
  for (const Side side : both_sides) {
    sheet.forces.push_back(force_of(view, battle, side));
    sheet.verdicts.push_back(victory_blank(scenario.sides[side].id, scenario.name(side)));
  }
  sheet.verdicts.push_back(undecided_blank());
  return sheet;
}

}  // namespace sealed::louisbourg
