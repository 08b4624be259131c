#include "games/lexington/ruleset.hpp"

#include <fmt/core.h>

#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

struct Chart : Layout, Muster {
  int hold = 0;
  int moves = last_move;
};
BOOST_DESCRIBE_STRUCT(Chart, (Layout, Muster), (moves, hold))

RulesetInfo info_of(const Scenario& scenario) {
  OptionSpec mission{.id = "mission", .label = "Mission", .default_ = "farm"};
  for (const MissionInfo& each : scenario.missions)
    mission.choices.push_back({std::string(name_of(each.id)), each.label, each.help});
  const OptionSpec command{
      .id = "command",
      .label = "Command",
      .choices = {{"voice", "By voice",
                   "An order reaches only men linked to a leader by steps of 15 cm."},
                  {"free", "Free", "Every order reaches every man."}},
      .default_ = "voice"};
  const OptionSpec gaits{
      .id = "gaits",
      .label = "Gaits",
      .choices = {{"printed", "As printed", "Running is never worse than walking."},
                  {"house", "House rules",
                   "A runner cannot fire, and a crawler counts as in hard cover."}},
      .default_ = "printed"};
  const std::string farm_goal =
      scenario.house_rules.only_the_unhurt_count
          ? fmt::format(
                "Have more unwounded men than the enemy inside the farmyard, for {} moves running. "
                "Give your men different targets, or they all fire at the nearest.",
                scenario.house_rules.turns_to_hold)
          : "Outnumber the enemy inside the farmyard for three moves running.";
  const std::string by_survivors =
      scenario.house_rules.the_dead_are_counted
          ? "After move 20, the side with fewer dead wins, or the Crown if they are level."
          : "After move 20, the side with the larger share of its men alive wins.";
  return {.id = "lexington",
          .title = "Lexington 1775",
          .summary =
              "Thirty-three named men among the walls and woods of one farm. You see only what "
              "they can see, and "
              "they hear only what can be shouted. At most 21 decisions a side.",
          .sides = scenario.sides,
          .options = with_common_options({mission, command, gaits}),
          .goals = {{farm_goal, "", {{"mission", "farm"}}},
                    {"Have nine of your men alive after move 20.",
                     scenario.sides[rebel].id,
                     {{"mission", "retreat"}}},
                    {"Leave fewer than nine Rebels alive by the end of move 20.",
                     scenario.sides[crown].id,
                     {{"mission", "retreat"}}},
                    {"You win at once if your men outnumber the enemy’s by more than two to one."},
                    {by_survivors, "", {{"mission", "farm"}}},
                    {by_survivors, "", {{"mission", "patrol"}}}},
          .chart = {to_json(Chart{scenario, scenario, scenario.house_rules.turns_to_hold})},
          .heads_a_turn_at_the_reveal = true};
}

class SkirmishRules : public PlainRules<Skirmish, View, Order> {
 public:
  explicit SkirmishRules(const RulesetSpec& spec) : scenario_(spec.version) {}

  RulesetInfo info() const { return info_of(scenario_); }
  Glossary glossary() const { return glossary_of(scenario_); }

  Skirmish start(const Options& options, Resolution& /*resolution*/) const {
    return begin_skirmish({&scenario_, enum_named<Mission>(options.at("mission")).value(),
                           options.at("command") == "voice", options.at("gaits") == "house"});
  }
  Skirmish load(std::string_view saved) const {
    auto skirmish = from_json<Skirmish>(saved);
    skirmish.common.scenario = &scenario_;
    return skirmish;
  }
  static bool asks(const Skirmish& skirmish, Side /*side*/) { return !skirmish.common.outcome; }
  static std::optional<Outcome> outcome(const Skirmish& skirmish) {
    return skirmish.common.outcome;
  }
  static int turn(const Skirmish& skirmish) { return skirmish.common.turn; }

  static constexpr auto resolve = lexington::resolve;
  static constexpr auto check_invariants = lexington::check_invariants;
  static constexpr auto redraw_secrets = lexington::redraw_secrets;
  static constexpr auto view = view_of;
  static constexpr auto board = board_of;
  static constexpr auto briefing = briefing_of;
  static constexpr auto map = map_of;
  static constexpr auto prompt = prompt_of;
  static std::vector<std::string> members_of(const View& seen, const Command& /*command*/,
                                             const std::string& id) {
    return seen.scenario().ids_of(seen.scenario().men_called(id));
  }
  static constexpr auto explain = lexington::explain;
  static constexpr auto check = check_order;
  static constexpr auto describe = lexington::describe;
  static constexpr auto plan = plan_of;
  static constexpr auto remarks = remarks_on;
  static constexpr auto random_order = lexington::random_order;
  static constexpr auto computer_order = lexington::computer_order;

 private:
  Scenario scenario_;
};

}  // namespace

RulesetMaker maker() { return maker_of<SkirmishRules>("lexington", 2); }

}  // namespace sealed::lexington
