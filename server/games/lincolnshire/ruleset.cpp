#include "games/lincolnshire/ruleset.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/lincolnshire/campaign.hpp"
#include "games/lincolnshire/council.hpp"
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
constexpr int most_dragoons_for_quality = 10;

struct Chart {
  Board board;
  std::vector<TroopType> troops;
  std::string scoring;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (board, troops, scoring))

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
  const std::string scoring = "Score more points than the enemy. " + scenario.house_rules.scoring();
  return {
      .id = "lincolnshire",
      .title = "Lincolnshire 1643",
      .summary =
          "Pike, shot and horse in the English Civil War. Chutes and ladders lead from one "
          "battle to the next, "
          "and the dice give you a different army for each.",
      .sides = scenario.sides,
      .options = with_common_options(
          {length,
           battles_option("About 8 decisions a side for each battle.",
                          scenario.house_rules.councils ? "Two decisions a side for each battle."
                                                        : "One decision a side for each battle."),
           list_option(scenario, scenario.sides[Side::first]),
           list_option(scenario, scenario.sides[Side::second])}),
      .goals = {{scoring, "", {{"length", "full"}}},
                {scoring, "", {{"length", "short"}}},
                {"Win a battle by wearing the enemy’s army down to exhaustion, or as the "
                 "defender by lasting until nightfall."}},
      .chart = {
          to_json(Chart{scenario.board, scenario.armies.troops, scenario.house_rules.scoring()})}};
}

Glossary glossary_of(const Scenario& scenario) {
  pike::ByArm<int> most = most_units;
  std::vector<Verb> verbs = pike::battle_verbs();
  if (scenario.house_rules.councils) {
    for (const pike::Arm arm :
         {pike::Arm::horse, pike::Arm::foot, pike::Arm::shot, pike::Arm::dragoons})
      most[arm] += kept_by_resting;
    most[pike::Arm::dragoons] += most_dragoons_for_quality;
    std::ranges::move(council_verbs(), std::back_inserter(verbs));
  }
  std::vector<Term> terms = pike::battle_terms(most);
  std::ranges::move(pike::result_terms(scenario.sides), std::back_inserter(terms));
  return {std::move(verbs), std::move(terms)};
}

/// Every question that a player is asked is the battle's, unless the sides are in council.
class CampaignRules : public PlainRules<Campaign, View, Order> {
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
    if (campaign.standing.in_council)
      return break_camp(scenario_, campaign,
                        {{orders[Side::first]->council, orders[Side::second]->council}},
                        resolution);
    BySide<const pike::BattleOrders*> sheets{};
    for (const Side side : both_sides)
      sheets[side] = orders[side] != nullptr ? &orders[side]->battle : nullptr;
    pike::resolve(campaign.battle, sheets, resolution);
    if (campaign.battle.course.verdict) conclude_battle(scenario_, campaign, resolution);
  }

  static bool asks(const Campaign& campaign, Side side) {
    return campaign.standing.in_council || campaign.battle.asks(side);
  }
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
    int turns =
        campaign.standing.over || campaign.standing.in_council ? 0 : campaign.battle.course.turn;
    for (const Fought& battle : campaign.standing.fought) turns += battle.turns;
    return turns;
  }

  static void redraw_secrets(Campaign& campaign, Viewer viewer, Random& random) {
    pike::redraw_secrets(campaign.battle, viewer, random);
    if (campaign.previous) pike::redraw_secrets(*campaign.previous, viewer, random);
  }

  static View view(const Campaign& campaign, Viewer viewer) {
    View seen{open_part(campaign.standing), pike::view_of(campaign.battle, viewer)};
    if (campaign.previous) seen.previous = pike::view_of(*campaign.previous, viewer);
    return seen;
  }

  RawJson board(const View& seen) const { return board_of(scenario_, seen); }

  static Sketch map(const View& seen) { return pike::map_of(seen.battle); }
  static std::optional<Sketch> last_battle(const View& seen) {
    return seen.previous ? std::optional(pike::map_of(*seen.previous)) : std::nullopt;
  }
  Briefing briefing(const View& seen) const {
    Briefing whole = pike::briefing_of(seen.battle);
    if (seen.standing.last_square > 0)
      whole.sections.push_back(campaign_section(scenario_, seen.standing));
    if (seen.standing.in_council)
      whole.sections.insert(whole.sections.begin(), council_section(seen.battle));
    return whole;
  }

  static std::optional<BattleSheet> sheet(const View& seen) {
    return pike::battle_sheet_of(seen.battle);
  }
  static Prompt prompt(const View& seen) {
    return seen.standing.in_council ? council_prompt(seen.battle) : pike::prompt_of(seen.battle);
  }
  static std::optional<std::string> explain(const View& seen, const Command& command) {
    if (!seen.standing.in_council) return pike::explain(seen.battle, command);
    return command.has("units") ? std::optional(
                                      "Only your own horse, foot, shot and dragoons who outlived "
                                      "the battle can be kept.")
                                : std::nullopt;
  }
  static Checked<Order> check(const View& seen, const Commands& commands) {
    if (seen.standing.in_council) return check_council(seen.battle, commands.at(0));
    Checked<pike::BattleOrders> sheet = pike::check_orders(seen.battle, commands);
    if (!sheet) return sheet.error();
    return Order{std::move(*sheet)};
  }
  static std::string describe(const View& seen, const Order& order) {
    return seen.standing.in_council ? lincolnshire::describe(seen.battle, order.council)
                                    : pike::describe(seen.battle, order.battle);
  }
  static RawJson plan(const View& seen, const Order& order) {
    return seen.standing.in_council ? RawJson{} : pike::plan_of(seen.battle, order.battle);
  }
  Remarks remarks(const View& seen, const Order& order) const {
    if (seen.standing.in_council) return {};
    Remarks remarks = pike::remarks_on(seen.battle, order.battle);
    const Side attacker = seen.battle.battlefield.attacker;
    Standing after = seen.standing;
    after.add_victory(scenario_.house_rules, seen.battle.terms.place, attacker,
                      order.battle.result.winner.value_or(attacker), 0);
    const auto end = outcome_of(scenario_, after);
    if (end && order.battle.result.winner) {
      remarks.ending = ends_the_game(end->reason);
    } else if (end && pike::is_last_word(seen.battle, order.battle)) {
      remarks.ending = "This is your last order: the game ends with this battle.";
    }
    return remarks;
  }
  static Commands random_order(const View& seen, Random& random) {
    return seen.standing.in_council ? random_council(seen.battle, random)
                                    : pike::random_orders(seen.battle, random);
  }
  Commands computer_order(const View& seen, Random& random, Effort effort) const {
    return seen.standing.in_council ? computer_council(scenario_, seen, random)
                                    : pike::computer_orders(seen.battle, random, effort);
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
      deployments(data.read<pike::Deployments>("deployments.json")),
      house_rules(data.read<HouseRules>("house-rules.json")) {}

RulesetMaker maker() { return maker_of<CampaignRules>("lincolnshire", 2); }

}  // namespace sealed::lincolnshire
