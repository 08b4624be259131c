#include "games/lincolnshire/ruleset.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/common_options.hpp"
#include "engine/typed_ruleset.hpp"
#include "games/lincolnshire/campaign.hpp"
#include "pike_and_shot/computer.hpp"
#include "pike_and_shot/fighting.hpp"
#include "pike_and_shot/tabletop.hpp"

namespace sealed {
EmbeddedFiles lincolnshire_data();
}

namespace sealed::lincolnshire {
namespace {

/// Horse, foot, highlanders, shot, dragoons and guns. The weakest attacker can hire 14 of dragoons.
constexpr pike::ByArm<int> most_units{{5, 4, 0, 2, 20, 3}};

struct Chart {
  Board board;
  std::vector<TroopType> troops;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (board, troops))

OptionSpec list_option(const Scenario& scenario, const SideInfo& side) {
  OptionSpec spec{.id = side.id, .label = side.name + " army"};
  for (const ArmyList& list : scenario.armies.lists) {
    if (list.side != side.id) continue;
    std::vector<std::string> names;
    for (const TroopType& troops : scenario.armies.troops) {
      if (std::ranges::count(list.horse.faces, troops.id) +
              std::ranges::count(list.foot.faces, troops.id) >
          0)
        names.push_back(troops.name);
    }
    spec.choices.push_back(
        {list.id, list.name, list_in_words(names) + ", rolled afresh for each battle."});
  }
  spec.default_ = spec.choices.front().id;
  return spec;
}

RulesetInfo info_of(const Scenario& scenario) {
  const OptionSpec length{
      .id = "length",
      .label = "Length",
      .choices = {{"full", "Full campaign", "The whole board, with about seven battles."},
                  {"short", "Short campaign",
                   "The first half of the board, with about three battles."},
                  {"battle", "One battle", "Winceby alone, with no board."}},
      .default_ = "full"};
  const std::string scoring =
      "Score more points than the enemy. A victory is worth 1, and the last battle 3.";
  return {
      .id = "lincolnshire",
      .title = "Lincolnshire 1643",
      .summary =
          "Pike, shot and horse in the English Civil War. Chutes and ladders lead from one "
          "battle to the next, "
          "and the dice give you a different army for each.",
      .sides = scenario.sides,
      .options = with_common_options({length,
                                      battles_option("About 8 decisions a side for each battle.",
                                                     "One decision a side for each battle."),
                                      list_option(scenario, scenario.sides[Side::first]),
                                      list_option(scenario, scenario.sides[Side::second])}),
      .goals = {{scoring, "", {{"length", "full"}}},
                {scoring, "", {{"length", "short"}}},
                {"Win a battle by wearing the enemy’s army down to exhaustion, or as the "
                 "defender by lasting until nightfall."}},
      .chart = {to_json(Chart{scenario.board, scenario.armies.troops})}};
}

Glossary glossary_of(const Scenario& scenario) {
  std::vector<Term> terms = pike::battle_terms(most_units);
  std::ranges::move(pike::result_terms(scenario.sides), std::back_inserter(terms));
  return {pike::battle_verbs(), std::move(terms)};
}

/// The campaign moves by itself, so every question that a player is asked is the battle's.
class CampaignRules : public PlainRules<Campaign, View, pike::BattleOrders> {
 public:
  explicit CampaignRules(const RulesetSpec& spec) : scenario_(spec.version) {}

  RulesetInfo info() const { return info_of(scenario_); }
  Glossary glossary() const { return glossary_of(scenario_); }

  Campaign start(const Options& options, Resolution& resolution) const {
    const std::vector<BattleSquare>& battles = scenario_.board.battles;
    const std::string& length = options.at("length");
    Standing standing{.mode = battle_mode(options),
                      .last_square = length == "full"    ? battles.back().square
                                     : length == "short" ? battles.at(1).square
                                                         : 0};
    for (const Side side : both_sides) standing.lists[side] = options.at(scenario_.sides[side].id);
    return begin_campaign(scenario_, std::move(standing), resolution);
  }

  void resolve(Campaign& campaign, const BySide<const Order*>& orders,
               Resolution& resolution) const {
    campaign.previous.reset();
    pike::resolve(campaign.battle, orders, resolution);
    if (campaign.battle.course.verdict) conclude_battle(scenario_, campaign, resolution);
  }

  static bool asks(const Campaign& campaign, Side side) { return campaign.battle.asks(side); }
  static bool delegated(const Campaign& campaign, Side side) {
    return campaign.battle.delegated(side);
  }
  static bool at_table(const Campaign& campaign) { return campaign.battle.at_table(); }
  static void check_invariants(const Campaign& campaign) {
    pike::check_invariants(campaign.battle);
  }
  std::optional<Outcome> outcome(const Campaign& campaign) const {
    return outcome_of(scenario_, campaign.standing);
  }

  static int turn(const Campaign& campaign) {
    int turns = campaign.standing.over ? 0 : campaign.battle.course.turn;
    for (const Fought& battle : campaign.standing.fought) turns += battle.turns;
    return turns;
  }

  static void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random) {
    pike::redraw_secrets(campaign.battle, viewer, random);
    if (campaign.previous) pike::redraw_secrets(*campaign.previous, viewer, random);
  }

  static View view(const Campaign& campaign, Viewer viewer) {
    View seen{campaign.standing, pike::view_of(campaign.battle, viewer)};
    if (campaign.previous) seen.previous = pike::view_of(*campaign.previous, viewer);
    return seen;
  }

  RawJson board(const View& seen) const { return board_of(scenario_, seen); }

  static Sketch map(const View& seen) { return pike::map_of(seen.battle); }
  Briefing briefing(const View& seen) const {
    Briefing whole = pike::briefing_of(seen.battle);
    if (seen.standing.last_square > 0)
      whole.sections.push_back(campaign_section(scenario_, seen.standing));
    return whole;
  }

  static std::optional<BattleSheet> sheet(const View& seen) {
    return pike::battle_sheet_of(seen.battle);
  }
  static Prompt prompt(const View& seen) { return pike::prompt_of(seen.battle); }
  static std::optional<std::string> explain(const View& seen, const Command& command) {
    return pike::explain(seen.battle, command);
  }
  static Checked<Order> check(const View& seen, const Commands& commands) {
    return pike::check_orders(seen.battle, commands);
  }
  static std::string describe(const View& seen, const Order& order) {
    return pike::describe(seen.battle, order);
  }
  static RawJson plan(const View& seen, const Order& order) {
    return pike::plan_of(seen.battle, order);
  }
  Remarks remarks(const View& seen, const Order& order) const {
    if (!order.result.winner) return pike::remarks_on(seen.battle, order);
    Standing after = seen.standing;
    after.add_victory(seen.battle.terms.place, seen.battle.battlefield.attacker,
                      *order.result.winner, 0);
    const auto end = outcome_of(scenario_, after);
    return {.ending = end ? ends_the_game(end->reason) : ""};
  }
  static Commands random_order(const View& seen, Random& random) {
    return pike::random_orders(seen.battle, random);
  }
  static Commands computer_order(const View& seen, Random& random, Effort effort) {
    return pike::computer_orders(seen.battle, random, effort);
  }

 private:
  Scenario scenario_;
};

}  // namespace

Scenario::Scenario(int version)
    : Scenario(RulesData({lincolnshire_data(), pike_and_shot_data()}, version)) {}

Scenario::Scenario(const RulesData& data)
    : sides(data.read<BySide<SideInfo>>("sides.json")),
      board(data.read<Board>("board.json")),
      armies(Armies::read(data.text("armies.json"))),
      deployments(data.read<pike::Deployments>("deployments.json")) {}

RulesetMaker maker() { return maker_of<CampaignRules>("lincolnshire", 1); }

}  // namespace sealed::lincolnshire
