#include "games/campaign/ruleset.hpp"

#include <stdexcept>

#include "base/embedded.hpp"
#include "engine/rules/common_options.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/campaign/board.hpp"
#include "games/campaign/briefing.hpp"
#include "games/campaign/computer/players.hpp"
#include "games/campaign/computer/whims.hpp"
#include "games/campaign/drawing/redrawn.hpp"
#include "games/campaign/drawing/sketch.hpp"
#include "games/campaign/file/reading.hpp"
#include "games/campaign/rulebook/rulebook.hpp"
#include "games/campaign/rules/rulings.hpp"
#include "games/campaign/rules/turn.hpp"
#include "games/campaign/rules/victory.hpp"
#include "games/campaign/text/claims.hpp"
#include "games/campaign/text/commands.hpp"
#include "games/campaign/text/order_check.hpp"
#include "games/campaign/text/order_words.hpp"
#include "games/campaign/text/prompt.hpp"
#include "games/campaign/text/remarks.hpp"
#include "games/campaign/text/reorganising.hpp"
#include "games/campaign/text/results.hpp"
#include "games/campaign/text/ruling_text.hpp"
#include "games/campaign/text/shares.hpp"
#include "games/campaign/text/standing.hpp"
#include "games/campaign/text/words.hpp"

namespace sealed {
EmbeddedFiles campaign_data();
}

namespace sealed::campaign {
namespace {

Definition definition_in(const RulesetSpec& spec) {
  Reading reading = read_definition(Json::parse(spec.definition), spec.picture);
  if (!reading.definition) throw std::invalid_argument(reading.findings.problems.at(0).message);
  reading.definition->setting.amended = amendments_in(spec.version);
  return std::move(*reading.definition);
}

OptionSpec quick_or_tabletop() {
  return {.id = "battles",
          .label = "Battles",
          .choices = {{"quick", "Quick", "The umpire rolls each battle at once."},
                      {"tabletop", "Tabletop",
                       "You fight each turn’s battles with miniatures, and enter the results."}},
          .default_ = "quick",
          .default_for_two = "tabletop"};
}

/// The answers to the engine's questions (engine/rules/typed_ruleset.hpp).
class CampaignRules : public PlainRules<Campaign, View, Order> {
 public:
  explicit CampaignRules(const RulesetSpec& spec) : id_(spec.id), definition_(definition_in(spec)) {
    for (const Side side : both_sides)
      army_words_[side] = words_of_army(common_words_, definition_.armies[side]);
  }
  // Every Campaign points to the definition in here.
  CampaignRules(const CampaignRules&) = delete;
  CampaignRules& operator=(const CampaignRules&) = delete;

  RulesetInfo info() const {
    const Setting& setting = definition_.setting;
    RulesetInfo info{.id = id_,
                     .title = setting.title,
                     .summary = setting.summary,
                     .sides = {},
                     .options = with_common_options({quick_or_tabletop()}),
                     .goals = goals_for(setting, definition_.public_events),
                     .chart = chart_of(setting, atlas_),
                     .board = campaign_rules,
                     .rulebook = rulebook_for(setting, definition_.public_events)};
    info.state_layout = 4;
    for (const Side side : both_sides) {
      info.sides[side] = {setting[side].id, setting[side].name, ""};
      info.formations[side] = formations_in(definition_.armies[side]);
    }
    return info;
  }
  Glossary glossary() const { return *common_words_; }

  Campaign start(const Options& options, Resolution& resolution) const {
    return begin_campaign(definition_, options.at("battles") == "tabletop", resolution);
  }
  Campaign load(std::string_view saved) const {
    auto campaign = from_json<Campaign>(saved);
    campaign.belongs_to(definition_);
    catch_up(campaign);
    return campaign;
  }
  void resolve(Campaign& campaign, const BySide<const Order*>& orders,
               Resolution& resolution) const {
    campaign::resolve(campaign, orders, resolution);
    catch_up(campaign);
  }

  View view(const Campaign& campaign, Viewer viewer) const {
    View seen = view_of(campaign, viewer);
    seen.words = words_for(campaign, viewer);
    if (!seen.table.empty()) seen.words = words_at_table(seen.words, seen);
    return seen;
  }

  Checked<std::string> rule(Campaign& campaign, std::string_view line,
                            Resolution& resolution) const {
    auto read = read_ruling(line, campaign.setting(), *words_for(campaign, Viewer::all_seeing));
    if (!read) return read.error();
    if (Objection objection = rule_as_umpire(Arbiter(campaign, resolution), read->ruling))
      return Refusal{std::move(*objection)};
    catch_up(campaign);
    return std::move(read->text);
  }

  static std::vector<std::string> battles(const Campaign& campaign) {
    std::vector<std::string> ids;
    for (const Battle& battle : campaign.battles) {
      if (!battle.overrun_by) ids.push_back(campaign.setting()[battle.place].id);
    }
    return ids;
  }

  static std::vector<Trodden> trodden(const Campaign& campaign) {
    ByPlace<Trodden> places(campaign.setting().places.size());
    for (const Force& force : campaign.forces) {
      for (const CounterState& counter : force.counters) {
        if (counter.place) places[*counter.place] = Trodden::visited;
      }
    }
    for (const Mark& mark : campaign.marks) {
      const bool fought = mark.deed == Deed::won || mark.deed == Deed::undecided;
      if (!fought && mark.deed != Deed::marched) continue;
      for (const Place place : mark.places)
        places[place] = std::max(places[place], fought ? Trodden::fought_over : Trodden::visited);
    }
    return {places.begin(), places.end()};
  }

  static std::vector<int> happenings(const Campaign& campaign) {
    std::vector<int> times;
    times.reserve(campaign.happenings.size());
    for (const Happening& each : campaign.happenings) times.push_back(each.times);
    return times;
  }

  Sketch map(const View& seen) const {
    return sketch_of(seen, seen.redrawn ? seen.redrawn->atlas : atlas_);
  }
  Briefing briefing(const View& seen) const { return {sections_of(seen), {}, map(seen), map_key}; }

  static const Glossary* own_words(const View& seen) { return seen.words.get(); }
  static int turn(const Campaign& campaign) { return campaign.turn; }
  static constexpr auto asks = campaign::asks;
  static constexpr auto lasting_order = campaign::lasting_order;
  static constexpr auto outcome = outcome_of;
  static constexpr auto check_invariants = campaign::check_invariants;
  static constexpr auto redraw_secrets = campaign::redraw_secrets;
  static constexpr auto board = board_of;
  static constexpr auto sheets = sheets_of;
  static constexpr auto battle_of = campaign::battle_of;
  static constexpr auto prompt = prompt_of;
  static constexpr auto explain = campaign::explain;
  static constexpr auto members_of = campaign::members_of;
  static constexpr auto check = check_order;
  static constexpr auto describe = campaign::describe;
  static constexpr auto plan = plan_of;
  static constexpr auto remarks = remarks_on;
  static constexpr auto within = campaign::within;
  static constexpr auto has_a_say = campaign::has_a_say;
  static constexpr auto share_of = campaign::share_of;

  static Commands random_order(const View& seen, Random& random) {
    return commands_within(seen, campaign::random_order(seen, random));
  }
  static Commands computer_order(const View& seen, Random& random, Effort effort) {
    return commands_within(seen, campaign::computer_order(seen, random, effort));
  }

 private:
  /// The players think for the whole side, of which the view may command only a share.
  static Commands commands_within(const View& seen, Order order) {
    if (seen.commanded.empty()) return commands_for(seen, order);
    const Reorganised now(seen, order);
    std::erase_if(order.marches, [&](March march) {
      std::erase_if(march.counters, [&](Counter each) { return !now->commands(each); });
      return seen.setting->rules.leaders_needed && now->army().are_leaderless(march.counters);
    });
    Commands share = campaign::share_of(seen, order);
    if (share.empty() || !check_order(seen, share)) return {{prompt_of(seen).default_}};
    return share;
  }

  /// Makes whatever the views of a changed campaign can share.
  void catch_up(Campaign& campaign) const {
    if (campaign.mended && !campaign.redrawn)
      campaign.redrawn =
          std::make_shared<const Redrawn>(definition_.setting, atlas_, *campaign.mended);
    for (const Side side : both_sides) {
      if (campaign.grown[side] && !campaign.words[side])
        campaign.words[side] = words_of_army(common_words_, campaign.army(side));
    }
  }

  std::shared_ptr<const Glossary> words_for(const Campaign& campaign, Viewer viewer) const {
    if (const auto side = side_of(viewer))
      return campaign.grown[*side] ? campaign.words[*side] : army_words_[*side];
    if (viewer == Viewer::spectator) return common_words_;
    if (!campaign.grown[Side::first] && !campaign.grown[Side::second]) return umpires_words_;
    return umpires_words(common_words_, definition_.setting,
                         {{&campaign.army(Side::first), &campaign.army(Side::second)}});
  }

  std::string id_;
  Definition definition_;
  Atlas atlas_{definition_.setting};
  std::shared_ptr<const Glossary> common_words_ =
      std::make_shared<const Glossary>(common_words(definition_.setting));
  BySide<std::shared_ptr<const Glossary>> army_words_;
  std::shared_ptr<const Glossary> umpires_words_ =
      umpires_words(common_words_, definition_.setting,
                    {{&definition_.armies[Side::first], &definition_.armies[Side::second]}});
};

}  // namespace

RulesetMaker maker() {
  RulesetMaker campaigns = maker_of<CampaignRules>(campaign_rules, newest_version);
  campaigns.needs_a_definition = true;
  campaigns.check = check_definition;
  return campaigns;
}

std::vector<RulesetMaker> bundled_makers() {
  std::vector<RulesetMaker> makers;
  for (const EmbeddedFile& file : campaign_data()) {
    const auto make = [text = file.content](const RulesetSpec& spec) {
      return maker().make({spec.id, spec.version, Json::parse(text).text(), campaign_rules});
    };
    makers.push_back(
        {std::string(file.path.substr(0, file.path.find('.'))), maker().newest_version, make});
    // Format 2 came with version 2 of the rules.
    makers.back().oldest_version = Json::parse(file.content).find("format").value().as<int>();
  }
  return makers;
}

}  // namespace sealed::campaign
