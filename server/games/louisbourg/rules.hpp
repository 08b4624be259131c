#pragma once

#include <optional>
#include <string_view>

#include "engine/rules/typed_ruleset.hpp"
#include "games/louisbourg/briefing.hpp"
#include "games/louisbourg/computer/players.hpp"
#include "games/louisbourg/lasting.hpp"
#include "games/louisbourg/order_check.hpp"
#include "games/louisbourg/prompt.hpp"
#include "games/louisbourg/remarks.hpp"
#include "games/louisbourg/sketch.hpp"
#include "games/louisbourg/turn.hpp"

namespace sealed::louisbourg {

/// The game's answers to the engine's questions (engine/rules/typed_ruleset.hpp).
class SiegeRules : public PlainRules<Campaign, View, Order> {
 public:
  /// A definition has the players' own armies (roster.hpp).
  explicit SiegeRules(const RulesetSpec& spec);
  // Every Campaign points to the scenario in here.
  SiegeRules(const SiegeRules&) = delete;
  SiegeRules& operator=(const SiegeRules&) = delete;

  const Scenario& scenario() const { return scenario_; }
  RulesetInfo info() const;
  Glossary glossary() const { return glossary_of(scenario_); }

  Campaign start(const Options& options, Resolution& resolution) const;
  Campaign load(std::string_view saved) const;
  static std::optional<Outcome> outcome(const Campaign& campaign);
  static std::optional<BattleSheet> sheet(const View& seen);

  Sketch map(const View& seen) const { return sketch_of(seen, atlas_); }
  Briefing briefing(const View& seen) const {
    return {sections_of(seen), {}, sketch_of(seen, atlas_), map_key};
  }

  static bool at_table(const Campaign& campaign) { return campaign.battle.has_value(); }
  static int turn(const Campaign& campaign) { return campaign.turn; }
  static constexpr auto asks = louisbourg::asks;
  static constexpr auto lasting_order = louisbourg::lasting_order;
  static constexpr auto resolve = louisbourg::resolve;
  static constexpr auto check_invariants = louisbourg::check_invariants;
  static constexpr auto redraw_secrets = louisbourg::redraw_secrets;
  static constexpr auto view = view_of;
  static constexpr auto board = board_of;
  static constexpr auto prompt = prompt_of;
  static constexpr auto explain = louisbourg::explain;
  static constexpr auto check = check_order;
  static constexpr auto describe = louisbourg::describe;
  static constexpr auto remarks = remarks_on;

  static Commands random_order(const View& seen, Random& random) {
    return commands_for(seen, louisbourg::random_order(seen, random));
  }
  static Commands computer_order(const View& seen, Random& random, Effort effort) {
    return commands_for(seen, louisbourg::computer_order(seen, random, effort));
  }

 private:
  Scenario scenario_;
  RawJson map_;
  Atlas atlas_;
};

}  // namespace sealed::louisbourg
