#include "games/louisbourg/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "engine/files/rules_data.hpp"
#include "engine/rules/common_options.hpp"
#include "games/louisbourg/roster.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "games/louisbourg/sheet.hpp"

namespace sealed {
EmbeddedFiles louisbourg_data();
}

namespace sealed::louisbourg {
namespace {

struct Chart {
  int turns = 0;
  int galleries_to_win = 0;
  std::vector<PlaceInfo> places;
  std::vector<Route> routes;
  std::vector<CounterInfo> counters;
  RawJson map;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (turns, galleries_to_win, places, routes, counters, map))

RulesData data_for(const RulesetSpec& spec) { return {{louisbourg_data()}, spec.version}; }

ScenarioFile scenario_for(const RulesetSpec& spec) {
  auto scenario = data_for(spec).read<ScenarioFile>("scenario.json");
  if (spec.definition.empty()) return scenario;
  Notebook notebook;
  scenario.counters = muster(scenario, Json::parse(spec.definition), notebook);
  if (notebook.has_problems()) throw std::invalid_argument(notebook.findings().problems[0].message);
  scenario.has_own_regiments = true;
  return scenario;
}

std::string figures_option(const CounterInfo& regiment) { return "figures." + regiment.id; }

std::vector<OptionSpec> options_of(const Scenario& scenario) {
  OptionSpec scale{.id = "scale", .label = "Scale", .default_ = scenario.scales.front().id};
  for (const Scale& each : scenario.scales)
    scale.choices.push_back({each.id, each.label, each.help});
  std::vector<OptionSpec> options{
      {.id = "battles",
       .label = "Battles",
       .choices = {{"quick", "Quick",
                    "The umpire rolls each battle at once. About 25 decisions a side."},
                   {"tabletop", "Tabletop",
                    "You fight each battle with miniatures and enter the result. About 25 "
                    "decisions a side, and a handful of battles."}},
       .default_ = "quick"},
      {.id = "fog",
       .label = "Fog of war",
       .choices = {{"face-down", "Face down",
                    "You see how many enemy counters lie where, but not what they are."},
                   {"double-blind", "Double-blind",
                    "You see only next to your own regiments and leaders."}},
       .default_ = "face-down"},
      scale};
  for (const Counter regiment : scenario.regiments) {
    const CounterInfo& info = scenario[regiment];
    DefaultBy by_scale{"scale", {}};
    for (const Scale& each : scenario.scales) {
      by_scale.values[each.id] = info.figures.value() * each.multiple;
    }
    options.push_back({.id = figures_option(info),
                       .label = info.name,
                       .group = scenario.name(scenario.side_of(regiment)) + " figures",
                       .min = 1,
                       .max = most_figures,
                       .default_by = by_scale});
  }
  return options;
}

std::vector<Goal> goals_of(const Scenario& scenario) {
  const std::string& attacker = scenario.sides[besieger].id;
  const std::string& defender = scenario.sides[garrison].id;
  const std::string galleries = fmt::format("{} siege galleries when turn {} ends",
                                            scenario.galleries_to_win, scenario.turns);
  return {
      {fmt::format("Have {}. Each needs a gun, and you must capture most of them.", galleries),
       attacker},
      {"Or storm the fortress, from a place where you have a gallery.", attacker},
      {"You lose at once if you do not win your beach on turn 1.", attacker},
      {fmt::format("Keep the fortress, and stop the enemy from having {}.", galleries), defender},
      {"Or win at once, by holding the beach where he lands on turn 1.", defender}};
}

RulesetInfo info_of(const Scenario& scenario, const RawJson& map) {
  const Chart chart{scenario.turns,  scenario.galleries_to_win, scenario.places,
                    scenario.routes, scenario.counters,         map};
  return {.id = scenario.id,
          .title = scenario.title,
          .summary = scenario.summary,
          .sides = scenario.sides,
          .options = with_common_options(options_of(scenario)),
          .goals = goals_of(scenario),
          .chart = {to_json(chart)},
          .roster = roster_of(scenario),
          .heads_a_turn_at_the_reveal = true};
}

std::string reason_for(const Campaign& campaign, Ending ending) {
  const Scenario& scenario = *campaign.scenario;
  const std::string& fortress = scenario[scenario.fortress].name;
  const int galleries = total(campaign.galleries);
  switch (ending) {
    case Ending::galleries:
      return fmt::format("With {} in place after turn {}, {} surrenders.",
                         counted(galleries, "gallery", "galleries"), scenario.turns, fortress);
    case Ending::assault:
      return fmt::format("{} is taken by storm on turn {}.", fortress, campaign.turn);
    case Ending::landing: return "The landing has failed, and the fleet sails home.";
    case Ending::held: break;
  }
  if (campaign.turn < scenario.turns)
    return fmt::format(
        "{} holds out: after turn {} the besiegers can neither storm it nor have {} galleries, and "
        "they sail home.",
        fortress, campaign.turn, scenario.galleries_to_win);
  return fmt::format(
      "{} holds out: after turn {} the besiegers have {} of the {} galleries they need.", fortress,
      scenario.turns, galleries, scenario.galleries_to_win);
}

}  // namespace

SiegeRules::SiegeRules(const RulesetSpec& spec)
    : scenario_(scenario_for(spec)),
      map_(data_for(spec).read<RawJson>("map.json")),
      atlas_(map_.text) {}

RulesetInfo SiegeRules::info() const { return info_of(scenario_, map_); }

Campaign SiegeRules::start(const Options& options, Resolution& /*resolution*/) const {
  const auto scale = std::ranges::find(scenario_.scales, options.at("scale"), &Scale::id);
  Settings settings{.scale = static_cast<int>(scale - scenario_.scales.begin()),
                    .tabletop = options.at("battles") == "tabletop",
                    .double_blind = options.at("fog") == "double-blind"};
  for (const Counter regiment : scenario_.regiments) {
    const std::string& figures = options.at(figures_option(scenario_[regiment]));
    settings.full_strength[regiment] = static_cast<std::int16_t>(to_integer(figures).value());
  }
  return begin_campaign(scenario_, settings);
}

Campaign SiegeRules::load(std::string_view saved) const {
  auto campaign = from_json<Campaign>(saved);
  campaign.scenario = &scenario_;
  return campaign;
}

std::optional<Outcome> SiegeRules::outcome(const Campaign& campaign) {
  if (!campaign.ending) return std::nullopt;
  return Outcome{winner(campaign), std::string(name_of(*campaign.ending)),
                 reason_for(campaign, *campaign.ending)};
}

std::optional<BattleSheet> SiegeRules::sheet(const View& seen) {
  return seen.battle ? std::optional(sheet_of(seen, *seen.battle)) : std::nullopt;
}

RulesetMaker maker() {
  RulesetMaker sieges = maker_of<SiegeRules>("louisbourg", 2);
  sieges.check = [printed = scenario_for({sieges.id, sieges.newest_version})](
                     const Json& definition, std::optional<Point> /*picture*/) {
    Notebook notebook;
    muster(printed, definition, notebook);
    return notebook.findings();
  };
  return sieges;
}

}  // namespace sealed::louisbourg
