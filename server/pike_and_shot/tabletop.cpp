#include "pike_and_shot/tabletop.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/orders/forms.hpp"
#include "engine/rules/tabletop.hpp"

namespace sealed::pike {
namespace {

std::string result_key(const View& view, const Unit& unit) {
  return view.terms.hosts[unit.side].side + '-' + unit.key();
}

TabletopBattle on_the_table(const View& view) {
  TabletopBattle table{.sides = {}, .with_nobody_left = WithNobodyLeft::none};
  for (const Side side : both_sides)
    table.sides[side] = {view.terms.hosts[side].side, view.terms.hosts[side].name, ""};
  for (const Unit& unit : view.battlefield.units)
    table.units.push_back(
        {result_key(view, unit), view.terms.name(unit), unit.side, unit.strength});
  if (!view.terms.can_be_undecided) std::erase(table.verdicts, "undecided");
  return table;
}

SheetForce force_on_sheet(const View& view, Side side) {
  const Host& host = view.terms.hosts[side];
  SheetForce force{.side = host.side,
                   .role = side == view.battlefield.attacker ? "attacking" : "defending",
                   .command = host.commander};
  for (const Unit& unit : view.battlefield.units) {
    if (unit.side != side) continue;
    const Profile& profile = unit.profile;
    const Troops& troops = view.terms.of(unit);
    std::string note = fmt::format("move {}", profile.move);
    if (profile.range > 0) note += fmt::format(", range {}", profile.range);
    if (profile.pikes) note += ", pikes";
    if (profile.leader)
      note += fmt::format(", under {} ({})", troops.leader, name_of(*profile.leader));
    note += unit.square ? ", at " + unit.at().name() : ", in reserve";
    if (view.battlefield.has_commander(unit)) note += ", with the commander";
    force.units.push_back({result_key(view, unit), fmt::format("{}: {}", unit.label(), troops.name),
                           capitalised(name_of(profile.quality)), unit.strength, note});
    if (view.terms.losses_matter)
      force.units.back().blanks = {{"Lost", "losses " + result_key(view, unit), unit.strength}};
  }
  return force;
}

std::vector<SheetNote> notes_on_sheet(const View& view) {
  const Battlefield& battlefield = view.battlefield;
  std::vector<SheetNote> notes{
      {"Table", fmt::format("{} squares by {}, or {}″ by {}″. Columns run from A in the west, and "
                            "rows from 1 in the north.",
                            table_width, table_depth, table_width * inches_to_a_square,
                            table_depth * inches_to_a_square)}};
  for (const auto& [label, terrain] : {std::pair("Hills", Terrain::hill),
                                       {"Woods", Terrain::wood},
                                       {"Enclosures", Terrain::enclosure}}) {
    std::vector<Square> squares = squares_up_to(Side::first, table_depth);
    std::erase_if(squares, [&, wanted = terrain](Square each) {
      return battlefield.ground.terrain[each] != wanted;
    });
    std::ranges::sort(squares);
    if (!squares.empty()) notes.push_back({label, names_in_words(squares) + "."});
  }
  if (const std::vector<Square> works = battlefield.ground.stored().earthworks; !works.empty())
    notes.push_back({"Earthworks", fmt::format("{}, facing {}.", names_in_words(works),
                                               name_of(forward(battlefield.defender())))});
  for (const Side side : both_sides) {
    const Host& host = view.terms.hosts[side];
    notes.push_back(
        {host.name, fmt::format("{}. Deployment: {}. It is exhausted at {} points lost.", host.army,
                                host.deployment, battlefield.exhaustion_point(side))});
  }
  notes.push_back({"At nightfall", view.terms.can_be_undecided ? "The battle is undecided."
                                                               : "The defender wins."});
  return notes;
}

}  // namespace

std::optional<BattleSheet> battle_sheet_of(const View& view) {
  if (view.course.phase != Phase::tabletop) return std::nullopt;
  // Both players get the same sheet, so the diagram has neither's secret orders.
  const Battle shared{view.terms, view.battlefield, view.course};
  std::vector<SheetBlank> verdicts;
  for (const Host& host : view.terms.hosts) verdicts.push_back(victory_blank(host.side, host.name));
  if (view.terms.can_be_undecided) verdicts.push_back(undecided_blank());
  return BattleSheet{"The battle of " + view.terms.place,
                     notes_on_sheet(view),
                     {force_on_sheet(view, Side::first), force_on_sheet(view, Side::second)},
                     board_of(view_of(shared, Viewer::spectator)),
                     std::move(verdicts)};
}

Prompt result_prompt(const View& view) {
  const BySide<Host>& hosts = view.terms.hosts;
  Prompt prompt{
      .title = fmt::format("Fight {} on the table, and enter the result", view.terms.place),
      .choices = {repeating(
          "winner",
          {one_of("side", "", "side", {hosts[Side::first].side, hosts[Side::second].side})})},
      .default_ = "quick battle"};
  if (view.terms.can_be_undecided) prompt.choices.push_back(repeating("undecided"));
  if (view.terms.losses_matter) {
    std::vector<std::string> units;
    int strongest = 0;
    for (const Unit& unit : view.battlefield.units) {
      units.push_back(result_key(view, unit));
      strongest = std::max(strongest, unit.strength);
    }
    prompt.choices.push_back(repeating("losses", {one_of("unit", "", "regiment", units),
                                                  number_between("strength", "", 0, strongest)}));
  } else {
    prompt.withheld.push_back(
        {"losses", "Losses are not carried over in this campaign. Give only the winner."});
  }
  prompt.choices.push_back({.verb = "quick battle"});
  return prompt;
}

Checked<BattleOrders> check_result(const View& view, const Commands& commands) {
  const auto entered = sealed::check_result(on_the_table(view), commands);
  if (!entered) return entered.error();
  TableResult result{entered->quick, entered->winner};
  for (const Unit& unit : view.battlefield.units) {
    const auto lost = entered->losses.find(result_key(view, unit));
    if (lost != entered->losses.end()) result.losses[unit.id] = lost->second;
  }
  return BattleOrders{.result = std::move(result)};
}

std::optional<std::string> explain_result(const View& view, const Command& command) {
  return explain_losses(on_the_table(view), command);
}

std::string describe_result(const View& view, const TableResult& result) {
  if (result.quick) return "The computer fights this battle instead.";
  std::string words = result.winner
                          ? fmt::format("A {} victory at {}.",
                                        view.terms.hosts[*result.winner].name, view.terms.place)
                          : fmt::format("{} is undecided.", view.terms.place);
  for (const auto& [unit, lost] : result.losses)
    words += fmt::format(" {} loses {}.", view.terms.name(view.battlefield[unit]), lost);
  return words;
}

Commands random_result(const View& view, Random& random) {
  if (random.chance(20)) return {{"quick battle"}};
  Commands commands{{"winner", {{"side", naming(random.pick(view.terms.hosts).side)}}}};
  if (view.terms.can_be_undecided && random.chance(20)) commands = {{"undecided"}};
  for (const Unit& unit : view.battlefield.units) {
    if (!view.terms.losses_matter || random.chance(50)) continue;
    const int lost =
        random.between(0, unit.strength - (view.battlefield.has_commander(unit) ? 1 : 0));
    commands.push_back(
        {"losses", {{"unit", naming(result_key(view, unit))}, {"strength", {.number = lost}}}});
  }
  return commands;
}

std::vector<Term> result_terms(const BySide<SideInfo>& sides, const ByArm<int>& most) {
  std::vector<Term> terms;
  for (const SideInfo& side : sides) {
    terms.push_back({"side", side.id, side.name, {side.name + "s"}});
    for (const Arm arm : all_arms) {
      for (int number = 1; number <= most[arm]; ++number)
        terms.push_back({"regiment", side.id + '-' + key_of(arm, number),
                         side.name + ' ' + label_of(arm, number)});
    }
  }
  return terms;
}

}  // namespace sealed::pike
