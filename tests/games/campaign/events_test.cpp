// What the rule cases cannot say of events: the file's checks, secrecy, and the computer.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/json_writer.hpp"
#include "games/campaign/file/reading.hpp"
#include "protocol/replies.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed::campaign::events_test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A road from Ashby to Holt, and a lane from each end to a place that is worth nothing.
json with_events(const json& events) {
  json file = json::parse(R"({"format": 2, "title": "Omens", "turns": 8,
    "sides": [{"name": "Red"}, {"name": "Blue"}],
    "places": [{"name": "Ashby", "owner": "red"}, {"name": "Bourne", "points": 1},
               {"name": "Mill Ford", "points": 1}, {"name": "Dale", "points": 1},
               {"name": "Holt", "owner": "blue"}, {"name": "Lane"}, {"name": "Shrine"}, {"name": "Keep", "owner": "red"},
               {"name": "Moor"}, {"name": "Tarn"}],
    "counters": [{"side": "red", "name": "Guards", "strength": 24, "at": "Ashby"},
                 {"side": "red", "name": "Rifles", "strength": 10, "at": "Ashby"},
                 {"side": "blue", "name": "Hussars", "strength": 24, "at": "Holt"},
                 {"side": "blue", "name": "Jagers", "strength": 10, "at": "Holt"}]})");
  for (const auto& [one, other] : {std::pair("Ashby", "Bourne"),
                                   {"Bourne", "Mill Ford"},
                                   {"Mill Ford", "Dale"},
                                   {"Dale", "Holt"},
                                   {"Ashby", "Lane"},
                                   {"Lane", "Shrine"},
                                   {"Lane", "Keep"},
                                   {"Holt", "Moor"},
                                   {"Moor", "Tarn"}})
    file["routes"].push_back({{"between", json::array({one, other})}});
  file["events"] = events;
  return file;
}

std::vector<std::string> findings_in(const json& file) {
  const Findings findings = check_definition(Json::parse(file.dump()), {});
  std::vector<std::string> all;
  all.reserve(findings.problems.size() + findings.warnings.size());
  for (const Finding& each : findings.problems)
    all.push_back(fmt::format("problem {}: {}", each.path, each.message));
  for (const Finding& each : findings.warnings)
    all.push_back(fmt::format("warning {}: {}", each.path, each.message));
  return all;
}

TEST(Events, HaveEachMistakeNamedByItsPath) {
  for (const auto& [fields, path, words] : std::vector<std::array<std::string, 3>>{
           {R"({"when": ["turn 2", "Red owns Mil Ford"]})", "problem events[0].when[1]",
            "Mill Ford"},
           {R"({"do": ["halt Gaurds"]})", "problem events[0].do[0]", "Guards"},
           {R"({"when": ["after Onem"]})", "problem events[0].when[0]", "Omen"},
           {R"({"when": ["if it rains"]})", "problem events[0].when[0]", "like no condition"},
           {R"({"when": ["Red owns 3 of Ashby, Holt"]})", "problem events[0].when[0]", "only 2"},
           {R"({"when": ["turn 0"]})", "problem events[0].when[0]", "from 1 to"},
           {R"({"do": ["roll 9999d6"]})", "problem events[0].do[0]", "9999d6"},
           {R"({"do": ["set works at Holt to 2d6"]})", "problem events[0].do[0]", "3"},
           {R"({"do": ["declare Red the winner"]})", "problem events[0].public", "must be public"},
           {R"({"do": ["award 1 to Red"]})", "problem events[0].public", "must be public"},
           {R"({"chance": 101})", "problem events[0].chance", "1 to 100"},
           {R"({"cards": 101})", "problem events[0].cards", "1 to 100"},
           {R"({"tell": "Bleu"})", "problem events[0].tell", "Blue"},
           {R"({"text": "Hark."})", "warning events[0].tell", "tells nobody"},
           {R"({"when": ["turn 9"]})", "warning events[0].when", "no turn"},
           {R"({"when": ["from turn 5", "until turn 4"]})", "warning events[0].when", "no turn"},
           {R"({"do": ["pay 5 to Red"]})", "warning events[0].do[0]", "spend money"},
           {R"({"public": true, "when": ["Guards is lost"]})", "warning events[0].public",
            "Guards"},
           {R"({"public": true, "do": ["put Jagers with Hussars"]})", "warning events[0].public",
            "Jagers and Hussars"}}) {
    json event = json::parse(fields);
    event["name"] = "Omen";
    EXPECT_THAT(findings_in(with_events(json::array({event}))),
                ElementsAre(testing::AllOf(testing::StartsWith(path + ": "), HasSubstr(words))))
        << fields;
  }
}

TEST(Events, CanPublishANameThatIsNoSecret) {
  json file = with_events(json::parse(
      R"([{"name": "Fever", "public": true, "when": "Guards is lost", "do": "halt all of Red"}])"));
  file["summary"] = "The Guards must get through.";
  EXPECT_THAT(findings_in(file), IsEmpty());
}

TEST(Events, AreRefusedPastTheirLimits) {
  const auto many = [](int events, int rulings, const char* ruling) {
    json list = json::array();
    for (int number = 0; number < events; ++number)
      list.push_back({{"name", fmt::format("Omen {}", number)},
                      {"do", std::vector<std::string>(static_cast<std::size_t>(rulings), ruling)}});
    return findings_in(with_events(list));
  };
  EXPECT_THAT(many(200, 2, "halt Guards"), IsEmpty());
  EXPECT_THAT(many(201, 1, "halt Guards"), ElementsAre(HasSubstr("200")));
  EXPECT_THAT(many(1, 21, "halt Guards"), ElementsAre(HasSubstr("20")));
  EXPECT_THAT(many(26, 20, "halt Guards"), ElementsAre(HasSubstr("at most 500")));
}

TEST(Events, StopShortOfTooMuchWorkButStillDeclareAResult) {
  json events = json::array();
  for (int number = 0; number < 24; ++number)
    events.push_back({{"name", fmt::format("Omen {}", number)},
                      {"do", std::vector<std::string>(20, "reinforce all of Red by 99d2")}});
  events.push_back({{"name", "Peace"}, {"public", true}, {"do", "declare a draw"}});
  const SharedRuleset ruleset = ruleset_of(with_events(events));
  RandomGame game(*ruleset, "");
  seal_text(game.match, chief_of(Side::first), "hold");
  const Report report = seal_text(game.match, chief_of(Side::second), "hold").report;
  EXPECT_EQ(report.rolls.size(), 20U * 2 * 99);
  EXPECT_EQ(game.match.outcome().value().code, "declared");
}

/// All that is told to a viewer while both sides hold for a whole game, with its dice.
std::string story_of(const json& events, Viewer viewer) {
  const SharedRuleset ruleset = ruleset_of(with_events(events));
  RandomGame game(*ruleset, "secret", {{"battles", "quick"}});
  std::string story = scenario_detail(*ruleset, 1).text + ruleset->info().rulebook;
  while (const auto hq = game.match.first_lacking()) {
    story += all_that_is_told(game.match, viewer, Effort::normal, game.random.fork()) +
             std::to_string(game.match.step(*hq));
    for (const ReportLine& line : seal_text(game.match, *hq, "hold").report.lines)
      story += line.audience.includes(viewer) ? line.text + '\n' : "";
  }
  return story;
}

TEST(Events, CannotBeDetectedByASideThatIsNotTold) {
  const json known = json::parse(R"([
    {"name": "Draft", "cards": 2, "repeats": true, "tell": "both", "do": "reinforce Guards by 2d6"},
    {"name": "Quiet", "cards": 3},
    {"name": "Fever", "chance": 50, "repeats": true, "tell": "red", "do": "take 1d2 from Rifles"}])");
  json more = known;
  more[1].update(json::parse(R"({"name": "Zzz card", "tell": "blue", "do": "roll 3d6 for Blue"})"));
  more.insert(more.begin(), json::parse(R"({"name": "Zzz rising", "chance": 70, "repeats": true,
    "tell": "blue", "text": "Zzz", "do": ["add infantry of 2d6 to Blue at one of Moor, Tarn called Zzz",
    "show Ashby to Blue", "give Tarn to Blue", "set speed of Hussars to 1d3", "halt Guards"]})"));
  for (const Viewer viewer : {Viewer::first, Viewer::spectator}) {
    EXPECT_EQ(story_of(more, viewer), story_of(known, viewer));
    EXPECT_THAT(story_of(more, viewer), testing::AllOf(HasSubstr("Draft"), Not(HasSubstr("Zzz"))));
  }
  EXPECT_THAT(story_of(more, Viewer::second), HasSubstr("Zzz rising"));
}

/// Of twenty games between two computers, how many Red wins by the campaign's own terms.
int won_by_red_on(const char* condition) {
  const SharedRuleset ruleset =
      ruleset_of(with_events(json::array({{{"name", "Terms"},
                                           {"public", true},
                                           {"when", condition},
                                           {"do", "declare Red the winner"}}})));
  int wins = 0;
  for (int number = 0; number < 20; ++number) {
    RandomGame game(*ruleset, std::to_string(number), {{"battles", "quick"}});
    const Player computer = computer_player(Effort::normal);
    play_out(game.match, {{computer, computer}}, game.secret);
    wins += game.match.outcome().value().code == "declared" ? 1 : 0;
  }
  return wins;
}

TEST(TermsOfVictory, DrawTheComputerAwayFromThePoints) {
  EXPECT_GE(won_by_red_on("Red owns Shrine"), 18);
  EXPECT_GE(won_by_red_on("Red has troops at Shrine"), 18);
  EXPECT_GE(won_by_red_on("Rifles is at Shrine"), 18);
  EXPECT_GE(won_by_red_on("Rifles is at Keep"), 18);
}

TEST(Montrose, CanBeSaidInEvents) {
  const json file = json::parse(read_file(SEALED_TESTS_FOLDER "/games/campaign/montrose.json"));
  ASSERT_THAT(findings_in(file), IsEmpty());
  const SharedRuleset ruleset = ruleset_of(file);
  std::set<std::string> yet_to_happen;
  for (const json& event : file["events"]) yet_to_happen.insert(event["name"].get<std::string>());
  for (int number = 0; number < 400 && !yet_to_happen.empty(); ++number) {
    RandomGame game(*ruleset, std::to_string(number), {{"battles", "quick"}});
    play_out(game.match, {{computer_player(Effort::reflex), random_player()}}, game.secret);
    const std::vector<int> times = game.match.position().happenings();
    for (std::size_t each = 0; each < times.size(); ++each) {
      if (times[each] > 0) yet_to_happen.erase(file["events"][each]["name"].get<std::string>());
    }
  }
  EXPECT_THAT(yet_to_happen, IsEmpty());
}

}  // namespace
}  // namespace sealed::campaign::events_test
