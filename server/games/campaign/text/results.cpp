#include "games/campaign/text/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "engine/rules/tabletop.hpp"
#include "games/campaign/rules/battle.hpp"
#include "games/campaign/wording.hpp"

namespace sealed::campaign {
namespace {

const TableBattle* battle_with(const View& seen, const std::string& unit) {
  const auto found = std::ranges::find_if(seen.table, [&](const TableBattle& each) {
    return std::ranges::count(each.units, unit, &Unit::id) > 0;
  });
  return found == seen.table.end() ? nullptr : &*found;
}

TabletopBattle for_the_checker(const Setting& setting, const TableBattle& table) {
  TabletopBattle battle;
  for (const Side side : both_sides)
    battle.sides[side] = {setting[side].id, setting[side].name, ""};
  for (const Unit& unit : table.units) {
    if (unit.strength > 0) battle.units.push_back({unit.id, unit.name, unit.side, unit.strength});
  }
  return battle;
}

SheetForce force_on_sheet(const View& seen, const TableBattle& table, Side side) {
  const Setting& setting = *seen.setting;
  const auto attacker = table.battle.attacker;
  SheetForce force{setting[side].id,
                   !attacker          ? "meeting the enemy"
                   : attacker == side ? "attacking"
                                      : "defending",
                   ""};
  std::vector<std::string> leaders;
  for (const Unit& unit : table.units) {
    const Face& face = *unit.face;
    if (unit.side != side || face.kind == Kind::decoy) continue;
    if (!seen.commanded.empty() && side == seen.side() && !seen.commands(unit.counter)) continue;
    if (face.kind == Kind::leader) {
      leaders.push_back(unit.name);
      force.leaders.push_back({unit.id, unit.name,
                               face.bonus ? fmt::format("leader, {:+}%", *face.bonus) : "leader", 0,
                               face.note});
      continue;
    }
    const Supporter* supporter = table.battle.supporter(side, unit.counter);
    force.units.push_back({unit.id,
                           unit.name,
                           fmt::format("{} {}{}{}{}", name_of(face.quality), name_of(face.kind),
                                       unit.hungry ? ", hungry" : "", unit.tired ? ", tired" : "",
                                       supporter != nullptr ? ", in support" : ""),
                           unit.strength,
                           face.note,
                           {{"Lost", "losses " + unit.id, unit.strength}}});
  }
  force.command = list_in_words(leaders);
  return force;
}

void note_support(const Setting& setting, const TableBattle& table, std::vector<SheetNote>& notes) {
  std::map<std::tuple<Side, Place, Place>, std::vector<std::string>> parties;
  for (const Unit& unit : table.units) {
    if (const Supporter* each = table.battle.supporter(unit.side, unit.counter))
      parties[{unit.side, each->from, each->by}].push_back(unit.name);
  }
  for (const auto& [party, names] : parties) {
    const auto [side, from, by] = party;
    notes.push_back(
        {"Support", fmt::format("For the {} side, {} will come up from {}{}.", setting[side].name,
                                list_in_words(names), setting[from].name,
                                by == from ? "" : ", by " + setting[by].name)});
  }
}

std::vector<SheetNote> notes_on_sheet(const View& seen, const TableBattle& table) {
  const Setting& setting = *seen.setting;
  const Battle& battle = table.battle;
  const PlaceInfo& place = setting[battle.place];
  std::vector<SheetNote> notes;
  if (!place.ground.empty()) notes.push_back({"Ground", place.ground});
  if (battle.assault == Assault::storm)
    notes.push_back({"Storm", "If the garrison loses, it is captured."});
  if (battle.assault == Assault::sally)
    notes.push_back(
        {"Sally", "The garrison fights outside its works. Unless it wins, it goes back inside."});
  if (battle.works > 0 && battle.owner)
    notes.push_back({"Works", fmt::format("The {} side holds works of strength {}, out of 3.",
                                          setting[*battle.owner].name, battle.works)});
  if (seen.weather) notes.push_back({"Weather", seen.weather_now().name + "."});
  const Contact& contact = *std::ranges::find(seen.contacts, battle.place, &Contact::place);
  for (const Side side : both_sides) {
    std::vector<Place> from;
    for (const Route route : contact.entered_by[side])
      from.push_back(setting[route].beyond(battle.place));
    if (!from.empty())
      notes.push_back({"Approach", fmt::format("The {} side comes from {}.", setting[side].name,
                                               places_in_words(setting, from))});
  }
  note_support(setting, table, notes);
  if (std::ranges::any_of(table.units, [](const Unit& each) { return each.hungry || each.tired; }))
    notes.push_back({"Hungry or tired", "Such troops fight as one grade worse."});
  const auto leaves = retreats_if_undecided(battle);
  notes.push_back({"If undecided", battle.assault ? "The siege goes on."
                                   : leaves
                                       ? fmt::format("The {} side retreats.", setting[*leaves].name)
                                       : "Both sides stay, and are in contact again next turn."});
  if (setting.rules.recovery > 0)
    notes.push_back({"Losses", fmt::format("Enter them in full. The umpire gives {}% back.",
                                           setting.rules.recovery)});
  if (!setting.notes.empty()) notes.push_back({"House rules", setting.notes});
  return notes;
}

}  // namespace

std::vector<BattleSheet> sheets_of(const View& seen) {
  const Setting& setting = *seen.setting;
  std::vector<BattleSheet> sheets;
  for (const TableBattle& table : seen.table) {
    const PlaceInfo& place = setting[table.battle.place];
    BattleSheet& sheet = sheets.emplace_back(BattleSheet{
        .title = fmt::format(
            "The {} at {}, turn {}{}",
            table.battle.assault ? name_of(*table.battle.assault) : "battle", place.name, seen.turn,
            setting.calendar ? ", " + setting.calendar->date_in_words(seen.turn) : ""),
        .notes = notes_on_sheet(seen, table),
        .id = place.id});
    for (const Side side : both_sides) {
      sheet.forces.push_back(force_on_sheet(seen, table, side));
      sheet.verdicts.push_back(victory_blank(setting[side].id, setting[side].name));
    }
    sheet.verdicts.push_back(undecided_blank());
    for (SheetBlank& verdict : sheet.verdicts) verdict.line += " at " + place.id;
  }
  return sheets;
}

std::string battle_of(const View& seen, const Command& command) {
  if (command.has("battle")) return command.id("battle");
  if (command.has("unit"))
    return (*seen.setting)[battle_with(seen, command.id("unit"))->battle.place].id;
  return seen.table.size() == 1 ? (*seen.setting)[seen.table[0].battle.place].id : "";
}

Checked<Order> check_results(const View& seen, const Commands& commands) {
  std::map<std::string, Commands> by_battle;
  for (const Command& command : commands) by_battle[battle_of(seen, command)].push_back(command);
  Order order;
  for (const TableBattle& table : seen.table) {
    const PlaceInfo& place = (*seen.setting)[table.battle.place];
    if (!by_battle.contains(place.id)) continue;
    const auto result = check_result(for_the_checker(*seen.setting, table), by_battle[place.id]);
    if (!result) {
      const auto& [reason, line] = result.error();
      return Refusal{seen.table.size() == 1 ? reason : fmt::format("At {}: {}", place.name, reason),
                     line};
    }
    Verdict& verdict = order.verdicts[table.battle.place] = {result->quick, result->winner};
    for (const Unit& unit : table.units) {
      if (result->losses.contains(unit.id))
        verdict.losses[unit.side][unit.counter] = result->losses.at(unit.id);
    }
    if (result->quick && by_battle[place.id].size() > 1)
      return Refusal{"The dice settle the losses of a quick battle, so give none.",
                     by_battle[place.id].back().line};
  }
  return order;
}

std::optional<std::string> explain_loss(const View& seen, const Command& command) {
  if (!command.has("unit")) return std::nullopt;
  return explain_losses(for_the_checker(*seen.setting, *battle_with(seen, command.id("unit"))),
                        command);
}

std::string verdict_in_words(const View& seen, Place place, const Verdict& verdict) {
  const Setting& setting = *seen.setting;
  if (verdict.quick) return fmt::format("The dice settle the battle at {}.", setting[place].name);
  std::string words = verdict.winner
                          ? fmt::format("The {} side wins at {}.", setting[*verdict.winner].name,
                                        setting[place].name)
                          : fmt::format("The battle at {} is undecided.", setting[place].name);
  const auto table = std::ranges::find(seen.table, place,
                                       [](const TableBattle& each) { return each.battle.place; });
  for (const Side side : both_sides) {
    std::vector<std::string> each;
    for (const Unit& unit : table->units) {
      if (unit.side == side && verdict.losses[side].contains(unit.counter))
        each.push_back(fmt::format("{} {}", unit.name, verdict.losses[side].at(unit.counter)));
    }
    words += fmt::format(" {} losses: {}.", setting[side].name,
                         each.empty() ? "none" : list_in_words(each));
  }
  return words;
}

}  // namespace sealed::campaign
