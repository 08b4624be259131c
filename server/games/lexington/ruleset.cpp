#include "games/lexington/ruleset.hpp"

#include "engine/common_options.hpp"
#include "engine/typed_ruleset.hpp"
#include "games/lexington/orders.hpp"

namespace sealed::lexington {
namespace {

struct Chart : Layout, Muster {
  int moves = last_move;
  int hold = turns_to_hold;
};
BOOST_DESCRIBE_STRUCT(Chart, (Layout, Muster), (moves, hold))

RulesetInfo make_info() {
  OptionSpec mission{.id = "mission", .label = "Mission", .default_ = "farm"};
  for (const MissionInfo& each : layout().missions)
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
  const std::string by_survivors =
      "After move 20, the side with the larger share of its men alive wins.";
  return {.id = "lexington",
          .title = "Lexington 1775",
          .summary =
              "Thirty-three named men among the walls and woods of one farm. You see only what "
              "they can see, and "
              "they hear only what can be shouted. At most 21 decisions a side.",
          .sides = {{side_info(crown), side_info(rebel)}},
          .options = with_common_options({mission, command, gaits}),
          .goals = {{"Outnumber the enemy inside the farmyard for three moves running.",
                     "",
                     {{"mission", "farm"}}},
                    {"Have nine of your men alive after move 20.",
                     side_info(rebel).id,
                     {{"mission", "retreat"}}},
                    {"Leave fewer than nine Rebels alive by the end of move 20.",
                     side_info(crown).id,
                     {{"mission", "retreat"}}},
                    {"You win at once if your men outnumber the enemy’s by more than two to one."},
                    {by_survivors, "", {{"mission", "farm"}}},
                    {by_survivors, "", {{"mission", "patrol"}}}},
          .chart = {to_json(Chart{layout(), muster()})}};
}

struct SkirmishRules : PlainRules<Skirmish, View, Order> {
  static constexpr auto info = make_info;
  static constexpr auto glossary = make_glossary;

  static Skirmish start(const Options& options, Resolution& /*resolution*/) {
    return begin_skirmish({enum_named<Mission>(options.at("mission")).value(),
                           options.at("command") == "voice", options.at("gaits") == "house"});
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
  static constexpr auto prompt = prompt_of;
  static constexpr auto explain = lexington::explain;
  static constexpr auto check = check_order;
  static constexpr auto describe = lexington::describe;
  static constexpr auto plan = plan_of;
  static constexpr auto remarks = remarks_on;
  static constexpr auto random_order = lexington::random_order;
  static constexpr auto computer_order = lexington::computer_order;
};

}  // namespace

std::unique_ptr<const Ruleset> make_ruleset() {
  return std::make_unique<TypedRuleset<SkirmishRules>>();
}

}  // namespace sealed::lexington
