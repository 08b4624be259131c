#include "games/sea_war/ruleset.hpp"

#include "base/text.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/sea_war/orders.hpp"

namespace sealed::sea_war {
namespace {

RulesetInfo info_of(const Scenario& scenario) {
  const OptionSpec spots{.id = "spots",
                         .label = "The chart",
                         .choices = {{"5", "Five spots", "Three victories in a row win the war."},
                                     {"7", "Seven spots", "It takes four."}},
                         .default_ = "5"};
  return {.id = "sea-war",
          .title = "The Sea War",
          .summary =
              "Twelve ships a side in the days of Nelson. Plot your fleet in secret, work for the "
              "wind and the rake, "
              "and sail your prizes into the next battle.",
          .sides = scenario.sides,
          .options = with_common_options(
              {battles_option("About 15 decisions a side for each of three or four battles.",
                              "About 5 decisions a side."),
               spots}),
          .goals = {{"Each victory moves the marker one spot towards the enemy’s port. Beat him "
                     "there, or take or sink every ship that he has."},
                    {"If peace comes first, after 15 battles, have the marker on his side of the "
                     "chart."}},
          .chart = {to_json<Navies>(scenario)},
          .heads_a_turn_at_the_reveal = true};
}

class SeaRules : public PlainRules<War, View, Order> {
 public:
  explicit SeaRules(const RulesetSpec& spec) : scenario_(spec.version) {}

  RulesetInfo info() const { return info_of(scenario_); }
  Glossary glossary() const { return glossary_of(scenario_); }

  War start(const Options& options, Resolution& resolution) const {
    return begin_war(scenario_, battle_mode(options), to_integer(options.at("spots")).value(),
                     resolution);
  }
  War load(std::string_view saved) const { return load_war(scenario_, saved); }
  static bool asks(const War& war, Side /*side*/) { return !war.campaign.outcome; }
  static bool delegated(const War& war, Side side) {
    return war.action.phase == Phase::plot && war.action.delegated[side];
  }
  static bool at_table(const War& war) { return war.action.phase == Phase::tabletop; }
  static std::optional<Outcome> outcome(const War& war) { return war.campaign.outcome; }
  static int turn(const War& war) { return static_cast<int>(war.campaign.fought.size()); }
  static RawJson board(const View& seen) { return board_of(seen); }

  static constexpr auto resolve = sea_war::resolve;
  static constexpr auto check_invariants = sea_war::check_invariants;
  static constexpr auto redraw_secrets = sea_war::redraw_secrets;
  static constexpr auto view = view_of;
  static constexpr auto sheet = battle_sheet_of;
  static constexpr auto briefing = briefing_of;
  static constexpr auto map = map_of;
  static constexpr auto prompt = prompt_of;
  static constexpr auto explain = sea_war::explain;
  static constexpr auto check = check_order;
  static constexpr auto describe = sea_war::describe;
  static constexpr auto plan = plan_of;
  static constexpr auto remarks = remarks_on;
  static constexpr auto random_order = sea_war::random_order;
  static std::optional<Sketch> last_battle(const View& seen) {
    return seen.previous ? std::optional(map_of({seen.viewer, seen.campaign, *seen.previous}))
                         : std::nullopt;
  }
  static constexpr auto computer_order = sea_war::computer_order;

 private:
  Scenario scenario_;
};

}  // namespace

RulesetMaker maker() { return maker_of<SeaRules>("sea-war", 2); }

}  // namespace sealed::sea_war
