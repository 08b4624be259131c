// What the rule cases cannot say: the file's fields, teams, and the computer.

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/orders/order_text.hpp"
#include "games/campaign/calendar.hpp"
#include "games/campaign/file/reading.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed::campaign::war_test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Two roads between the capitals, a lake beside them, and armies that are each other's mirror.
json plain_war() {
  json file = json::parse(R"({"format": 2, "title": "A war", "turns": 12, "rules": {},
    "sides": [{"name": "Red", "capital": "A", "depots": "A"},
              {"name": "Blue", "capital": "G", "depots": "G"}]})");
  for (const char* name : {"A", "B", "C", "D", "E", "F", "G", "H", "J", "K"})
    file["places"].push_back({{"name", name}, {"points", 1}});
  for (const std::string ends : {"AB", "BC", "CD", "DE", "EF", "FG", "BH", "HJ", "JK", "KF", "DJ"})
    file["routes"].push_back({{"between", json::array({ends.substr(0, 1), ends.substr(1)})}});
  for (const auto& [side, home] : {std::pair("red", "A"), {"blue", "G"}}) {
    for (const char* name : {"Foot", "Guards", "Rifles"})
      file["counters"].push_back({{"side", side},
                                  {"name", name},
                                  {"strength", 20},
                                  {"at", home},
                                  {"group", name == std::string("Rifles") ? "Light" : "Line"}});
  }
  return file;
}

void add_to_both(json& file, json counter) {
  for (const auto& [side, home] : {std::pair("red", "A"), {"blue", "G"}}) {
    counter["side"] = side;
    if (!counter.contains("price")) counter["at"] = home;
    file["counters"].push_back(counter);
  }
}

void add_to_all(json& list, const json& fields) {
  for (json& each : list) each.update(fields);
}

const std::map<std::string, void (*)(json&)> each_rule{
    {"rations",
     [](json& file) {
       file["rules"].update(
           {{"rations", 2}, {"attrition", "15%"}, {"hungry_speed", -1}, {"supply_range", 3}});
     }},
    {"forage",
     [](json& file) {
       file["rules"].update({{"attrition", 2}, {"supply_range", 3}});
       add_to_all(file["places"], {{"forage", 2}});
     }},
    {"new depots",
     [](json& file) {
       file["rules"].update({{"attrition", 2}, {"supply_range", 3}, {"new_depots", 2}});
     }},
    {"forced marches", [](json& file) { file["rules"]["forced_march"] = 1; }},
    {"digging", [](json& file) { file["rules"]["digging"] = 3; }},
    {"bridges", [](json& file) { add_to_all(file["routes"], {{"bridge", true}}); }},
    {"leaders",
     [](json& file) {
       add_to_both(file,
                   {{"name", "Chief"}, {"kind", "leader"}, {"moves_on", 3}, {"group", "Line"}});
     }},
    {"detachments", [](json& file) { file["rules"]["detachments"] = 2; }},
    {"forts", [](json& file) { add_to_all(file["places"], {{"fort", 2}, {"works", 1}}); }},
    {"transports",
     [](json& file) {
       file["places"].push_back({{"name", "Lake"}});
       for (const char* port : {"A", "D", "G"})
         file["routes"].push_back({{"between", json::array({port, "Lake"})}, {"kind", "water"}});
       add_to_both(file, {{"name", "Boats"}, {"kind", "ship"}, {"strength", 3}, {"carries", 40}});
     }},
    {"support", [](json& file) { file["rules"]["support"] = 1; }},
    {"recruits", [](json& file) {
       file["rules"]["replacements"] = 1;
       add_to_all(file["places"], {{"income", 1}});
       add_to_both(file, {{"name", "Levy"}, {"strength", 15}, {"price", 10}});
     }}};

TEST(TheWarOfMovement, HasAComputerThatBeatsRandomOrdersWithEachRule) {
  for (const auto& [rule, turn_on] : each_rule) {
    json file = plain_war();
    turn_on(file);
    const SharedRuleset ruleset = ruleset_of(file);
    const int games = games_to_play(20);
    int wins = 0;
    for (int number = 0; number < games; ++number) {
      const Side computer = both_sides.at(static_cast<std::size_t>(number % 2));
      RandomGame played(*ruleset, std::to_string(number), {{"battles", "quick"}});
      BySide<Player> players{{random_player(), random_player()}};
      players[computer] = computer_player(Effort::normal);
      play_out(played.match, players, played.secret);
      wins += played.match.outcome().value().winner == computer ? 1 : 0;
    }
    RecordProperty(rule, wins);
    EXPECT_GE(wins, games * 85 / 100) << rule;
  }
}

TEST(TheWarOfMovement, IsInNoRulebookOrPromptThatDoesNotUseIt) {
  const SharedRuleset plain = ruleset_of(plain_war());
  const Prompt prompt = RandomGame(*plain, "").match.prompt(chief_of(Side::first));
  std::vector<std::string> verbs(prompt.choices.size());
  std::ranges::transform(prompt.choices, verbs.begin(), &Choice::verb);
  EXPECT_THAT(verbs, ElementsAre("move", "halt", "hold", "on contact"));
  const auto sections = [](const SharedRuleset& ruleset) {
    return split(replaced(ruleset->info().rulebook, "<h2>", "\1"), "\1").size();
  };
  for (const auto& [rule, turn_on] : each_rule) {
    json file = plain_war();
    turn_on(file);
    EXPECT_EQ(sections(ruleset_of(file)), sections(plain) + 1) << rule;
  }
}

std::vector<std::string> findings_in(const json& patch) {
  json file = plain_war();
  for (const auto& [pointer, value] : patch.items()) file[json::json_pointer(pointer)] = value;
  const Findings findings = check_definition(Json::parse(file.dump()), {});
  std::vector<std::string> all;
  all.reserve(findings.problems.size() + findings.warnings.size());
  for (const Finding& each : findings.problems) all.push_back("problem " + each.path);
  for (const Finding& each : findings.warnings) all.push_back("warning " + each.path);
  return all;
}

TEST(TheWarOfMovement, HasBoundsOnItsNumbersAndWarnsOfRulesThatCannotWork) {
  for (const auto& [patch, finding] : std::map<std::string, std::string>{
           {R"({"/rules/attrition": "101%"})", "problem rules.attrition"},
           {R"({"/rules/hungry_speed": 1})", "problem rules.hungry_speed"},
           {R"({"/rules/new_depots": 21})", "problem rules.new_depots"},
           {R"({"/rules/digging": 4})", "problem rules.digging"},
           {R"({"/places/0/fort": 201})", "problem places[0].fort"},
           {R"({"/counters/0/price": 1000001})", "problem counters[0].price"},
           {R"({"/calendar": {"start": "1777-02-30", "turn": "1d"}})", "problem calendar.start"},
           {R"({"/calendar": {"start": "1777-02-03", "turn": "0h"}})", "problem calendar.turn"},
           {R"({"/weather": [{"name": "Sun", "until": 3}]})", "warning weather"},
           {R"({"/rules/new_depots": 1})", "warning rules.new_depots"},
           {R"({"/rules/rations": 1, "/sides/0/depots": null, "/sides/1/depots": null})",
            "warning rules.rations"},
           {R"({"/rules/detachments": 11})", "warning rules.detachments"},
           {R"({"/rules/replacements": 1})", "warning rules.replacements"},
           {R"({"/places/0/forage": 1})", "warning places"},
           {R"({"/sides/1/treasury": 5})", "warning sides[1].treasury"},
           {R"({"/counters/0/price": 5, "/counters/0/at": null})", "warning counters"},
           {R"({"/counters/0/kind": "ship", "/counters/0/speed": 0, "/counters/0/carries": 9})",
            "warning routes"},
           {R"({"/counters/0/moves_on": 3})", "warning counters[0].moves_on"},
           {R"({"/format": 1, "/rules/rations": 999})", "warning rules.rations"}})
    EXPECT_THAT(findings_in(json::parse(patch)), ElementsAre(finding)) << patch;
}

TEST(TheWarOfMovement, ReadsADateAsItIsWritten) {
  for (const char* typed :
       {"1815-06-15 18:30", "1815-06-15T18:30:00", "15 June 1815, 18:30", "Jun 15th, 1815 18:30"})
    EXPECT_EQ(
        (Calendar{Calendar::moment_in(typed).value(), Calendar::span_in("6 Hours").value()}.date_of(
            2)),
        "1815-06-16T00:30");
  for (const char* typed : {"", "15-06-18", "6/15/1815", "1815-13-01", "June 1815"})
    EXPECT_FALSE(Calendar::moment_in(typed)) << typed;
}

TEST(TheWarOfMovement, IsSharedOutAmongATeam) {
  json file = plain_war();
  for (const char* rule : {"detachments", "digging", "recruits"}) each_rule.at(rule)(file);
  file["sides"][0]["treasury"] = 10;
  const SharedRuleset ruleset = ruleset_of(file);
  const Match match = RandomGame(*ruleset, "").match;
  const Headquarters red = chief_of(Side::first);
  const auto whole = match.position().seen_by(Viewer::first);
  const auto member = whole->within({{"light"}});
  const auto commander = whole->within({{}, {{"light"}}});
  EXPECT_THAT(match.check(red, *member, "raise Levy at A").error().reason,
              HasSubstr("only its commander"));
  EXPECT_THAT(match.check(red, *member, "detach 5 from Foot").error().reason,
              HasSubstr("A teammate commands Foot"));
  const Order order =
      *match.check(red,
                   "detach 5 from Foot called Van; detach 4 from Rifles called Scouts; "
                   "move Van and Scouts to B; raise Levy at A");
  EXPECT_EQ(write_order(member->share_of(order), match.prompt(red)),
            "detach 4 from rifles called Scouts\nmove Scouts to b");
  EXPECT_EQ(write_order(commander->share_of(order), match.prompt(red)),
            "detach 5 from foot called Van\nmove Van to b\nraise levy at a");
}

}  // namespace
}  // namespace sealed::campaign::war_test
