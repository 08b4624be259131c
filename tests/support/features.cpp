#include "tests/support/features.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/rules/common_options.hpp"

namespace sealed {
namespace {

/// What a game cannot be asked for. A purpose that names a man or a ship is listed without it.
struct Repertoire {
  std::vector<std::string> purposes;
  std::vector<std::string> endings;
  bool deputies = false;
  /// Verbs of the shared battle that this game's prompts never offer.
  std::vector<std::string> unoffered{};
};

const Repertoire& repertoire_of(const Ruleset& ruleset) {
  static const std::map<std::string, Repertoire> games{
      {"louisbourg",
       {{"landing", "terrain", "gallery", "command card", "bastion guns", "gun", "fire", "melee",
         "morale"},
        {"galleries", "assault", "held", "landing"}}},
      {"lincolnshire",
       {{"roll-off", "chit", "units", "troops", "terrain", "deployment", "initiative", "fire",
         "close combat", "hit"},
        {"points", "last_battle", "battle"},
        true,
        {"losses", "undecided"}}},
      {"montrose",
       {{"card", "town", "commander", "horse", "bases", "class", "foot", "highlanders", "gordons",
         "clans", "desertion", "pursuit", "gun", "terrain", "deployment", "initiative", "fire",
         "close combat", "hit"},
        {"towns", "defeat", "melted", "time"},
        true,
        {"place", "dig"}}},
      {"sea-war",
       {{"points", "wind shift", "wind", "foul", "fire", "board"},
        {"port", "fleet", "marker", "points", "peace"},
        true}},
      {"lexington",
       {{"strong man", "rally", "fire", "wound", "melee", "loser"},
        {"farm", "numbers", "retreat", "survivors"}}},
      {"valley", {{"weather", "first", "battle"}, {"capital", "points"}}},
      {"waterloo", {{"weather", "first", "battle"}, {"capital", "points"}}},
      {"saratoga",
       {{"weather", "first", "battle", "leader", "event"}, {"capital", "points", "declared"}}},
      {"pay-chest", {{"first", "battle", "deck", "event"}, {"declared"}}},
      {"salt-war", {{"weather", "first", "battle"}, {"capital", "points"}}}};
  return games.at(ruleset.info().id);
}

/// A purpose that is not listed is given whole, and so shows that the list is short of one.
std::string listed_purpose(const Ruleset& ruleset, const std::string& purpose) {
  for (const std::string& listed : repertoire_of(ruleset).purposes) {
    if (purpose == listed || purpose.starts_with(listed + ' ')) return listed;
  }
  return purpose;
}

/// Those that the rules read, which the deadline and its like are not.
std::vector<OptionSpec> options_of_the_rules(const Ruleset& ruleset) {
  std::vector<OptionSpec> specs = ruleset.info().options;
  for (const OptionSpec& common : with_common_options({}))
    std::erase_if(specs, [&](const OptionSpec& spec) { return spec.id == common.id; });
  return specs;
}

std::string option_feature(const OptionSpec& spec, const std::string& value) {
  return "option " + spec.id + ' ' + (spec.choices.empty() ? "changed" : value);
}

/// The longest that fits, since "hold fire" begins with "hold".
std::string verb_of(const Ruleset& ruleset, std::string_view line) {
  std::string longest;
  for (const Verb& verb : ruleset.glossary().verbs()) {
    if (line.starts_with(verb.verb) && verb.verb.size() > longest.size()) longest = verb.verb;
  }
  return longest;
}

}  // namespace

Features features_of(const Ruleset& ruleset) {
  Features all{
      "event start",      "event orders",       "event resign",          "event draw",
      "event claim",      "default on request", "default by strictness", "ending resignation",
      "ending agreement", "ending claim"};
  const Repertoire& repertoire = repertoire_of(ruleset);
  for (const std::string& purpose : repertoire.purposes) all.insert("dice " + purpose);
  for (const std::string& ending : repertoire.endings) all.insert("ending " + ending);
  // No stored game of version 1 has this ending.
  if (ruleset.info().id == "valley" && ruleset.info().rules_version > 1)
    all.insert("ending destroyed");
  if (repertoire.deputies) all.insert("deputy");
  for (const Verb& verb : ruleset.glossary().verbs()) all.insert("verb " + verb.verb);
  for (const std::string& verb : repertoire.unoffered) all.erase("verb " + verb);
  if (all.contains("verb confirm")) all.insert({"event result", "event mend"});
  // The release that stored version 1 of the first five games had no way to withdraw a result.
  if (all.contains("verb confirm") &&
      (ruleset.info().rules_version > 1 || !ruleset.spec().definition.empty()))
    all.insert("event withdraw");
  for (const OptionSpec& spec : options_of_the_rules(ruleset)) {
    if (spec.choices.empty()) all.insert(option_feature(spec, ""));
    for (const OptionChoice& choice : spec.choices) all.insert(option_feature(spec, choice.id));
  }
  return all;
}

Features features_of(const Ruleset& ruleset, const Options& options) {
  const Options notable = notable_options(ruleset.info().options, options);
  Features shown;
  for (const OptionSpec& spec : options_of_the_rules(ruleset)) {
    const std::string& value = options.at(spec.id);
    if (!spec.choices.empty() || (notable.contains(spec.id) && value != spec.default_))
      shown.insert(option_feature(spec, value));
  }
  return shown;
}

Features features_of(const Match& after, const Event& event, const Report& report) {
  Features shown{"event " + std::string(name_of(event.kind))};
  for (const auto& [side, text] : event.orders) {
    for (const std::string_view line : lines_of(text))
      shown.insert("verb " + verb_of(after.ruleset(), line));
  }
  for (const Roll& roll : report.rolls)
    shown.insert("dice " + listed_purpose(after.ruleset(), roll.purpose));
  if (!event.delegated.empty()) shown.insert("deputy");
  if (!event.defaulted.empty())
    shown.insert(event.by.empty() ? "default by strictness" : "default on request");
  if (const auto outcome = after.outcome()) shown.insert("ending " + outcome->code);
  return shown;
}

}  // namespace sealed
