#include "games/montrose/ruleset.hpp"

#include "base/text.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/montrose/computer.hpp"
#include "games/montrose/turn.hpp"
#include "pike_and_shot/computer.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed::montrose {
namespace {

struct Chart {
  int turns = last_turn;
  BySide<int> sight = range_of_sight;
  Map map;
  Coast coast;
  std::vector<CardInfo> cards;
  std::vector<Commander> commanders;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (turns, sight, map, coast, cards, commanders))

RulesetInfo info_of(const Scenario& scenario) {
  const OptionSpec covenanters{
      .id = "covenanters",
      .label = "The Covenanters",
      .choices = {{"printed", "As printed",
                   "The solo game. Their armies are in plain view, and always march straight at "
                   "Montrose.",
                   scenario.sides[royalist].id},
                  {"hunt", "The hunt",
                   "Their player marches them as he likes. Moves are sealed together, and neither "
                   "side sees far."}},
      .default_ = "printed",
      .default_for_two = "hunt"};
  const OptionSpec armies{.id = "armies",
                          .label = "Covenant armies at the start",
                          .default_ = std::to_string(most_armies),
                          .min = 1,
                          .max = most_armies};
  return {
      .id = "montrose",
      .title = "Montrose 1644–45",
      .summary =
          "A year of victories in the Highlands, with an army that melts after each one. Take "
          "four towns for the King "
          "while three Covenant armies close in, alone or against a hunter.",
      .sides = scenario.sides,
      .options = with_common_options(
          {covenanters,
           battles_option(
               "About 25 marches, and 8 decisions a side for each of two or three battles.",
               "About 25 marches, and one decision a side for each battle."),
           armies}),
      .goals = {{"March into Perth, Dundee, Aberdeen and Inverness by the end of turn 40.",
                 scenario.sides[royalist].id},
                {"You lose at once if you are beaten in battle, or have nobody left.",
                 scenario.sides[royalist].id},
                {"Beat Montrose in one battle.", scenario.sides[covenant].id},
                {"Or keep him out of one of Perth, Dundee, Aberdeen and Inverness for 40 turns.",
                 scenario.sides[covenant].id}},
      .chart = {to_json(Chart{.map = scenario.map,
                              .coast = scenario.coast,
                              .cards = scenario.cards,
                              .commanders = scenario.troops.commanders})}};
}

/// While there is a battle, a player's questions go to it.
class HighlandRules : public PlainRules<Campaign, View, Order> {
 public:
  explicit HighlandRules(const RulesetSpec& spec) : scenario_(spec.version) {}

  RulesetInfo info() const { return info_of(scenario_); }
  Glossary glossary() const { return glossary_of(scenario_); }

  Campaign start(const Options& options, Resolution& resolution) const {
    const Square start = scenario_.map.start;
    Campaign campaign{{battle_mode(options), options.at("covenanters") == "hunt",
                       to_integer(options.at("armies")).value()},
                      {.place = {start},
                       .regiments = scenario_.troops.start,
                       .deck = scenario_.full_deck(),
                       .trail = {start}}};
    Turn(scenario_, campaign, resolution).open();
    return campaign;
  }

  void resolve(Campaign& campaign, const BySide<const Order*>& orders,
               Resolution& resolution) const {
    Turn(scenario_, campaign, resolution).resolve(orders);
  }
  static bool asks(const Campaign& campaign, Side side) { return campaign.asks(side); }
  static bool delegated(const Campaign& campaign, Side side) {
    return campaign.battle && campaign.battle->delegated(side);
  }
  static bool at_table(const Campaign& campaign) {
    return campaign.battle && campaign.battle->at_table();
  }
  static int turn(const Campaign& campaign) { return campaign.standing.turn; }
  std::optional<Outcome> outcome(const Campaign& campaign) const {
    return outcome_of(scenario_, campaign.standing);
  }
  void check_invariants(const Campaign& campaign) const {
    montrose::check_invariants(scenario_, campaign);
  }
  void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random) const {
    montrose::redraw_secrets(scenario_, campaign, viewer, random);
  }
  View view(const Campaign& campaign, Viewer viewer) const {
    return view_of(scenario_, campaign, viewer);
  }

  static constexpr auto board = board_of;
  static constexpr auto briefing = briefing_of;
  static constexpr auto map = map_of;
  static constexpr auto remarks = remarks_on;

  static std::optional<BattleSheet> sheet(const View& seen) {
    return seen.battle ? pike::battle_sheet_of(*seen.battle) : std::nullopt;
  }
  static Prompt prompt(const View& seen) {
    return seen.battle ? pike::prompt_of(*seen.battle) : prompt_of(seen);
  }
  static RawJson plan(const View& seen, const Order& order) {
    return seen.battle ? pike::plan_of(*seen.battle, order.battle) : RawJson{};
  }

  static std::optional<std::string> explain(const View& seen, const Command& command) {
    return seen.battle ? pike::explain(*seen.battle, command) : montrose::explain(seen, command);
  }

  static Checked<Order> check(const View& seen, const Commands& commands) {
    if (!seen.battle) return check_order(seen, commands);
    Checked<pike::BattleOrders> orders = pike::check_orders(*seen.battle, commands);
    if (!orders) return orders.error();
    return Order{.battle = std::move(*orders)};
  }

  static std::string describe(const View& seen, const Order& order) {
    return seen.battle ? pike::describe(*seen.battle, order.battle)
                       : montrose::describe(seen, order);
  }

  static Commands random_order(const View& seen, Random& random) {
    return seen.battle ? pike::random_orders(*seen.battle, random)
                       : commands_for(random_march(seen, random));
  }

  static std::optional<Sketch> last_battle(const View& seen) {
    return seen.previous ? std::optional(pike::map_of(*seen.previous)) : std::nullopt;
  }

  static Commands computer_order(const View& seen, Random& random, Effort effort) {
    if (seen.battle) return pike::computer_orders(*seen.battle, random, effort);
    return commands_for(seen.side() == royalist ? computer_montrose(seen, random, effort)
                                                : computer_covenanter(seen, random));
  }

 private:
  Scenario scenario_;
};

}  // namespace

RulesetMaker maker() { return maker_of<HighlandRules>("montrose", 1); }

}  // namespace sealed::montrose
