// What must hold of any campaign, tried on generated ones.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "protocol/replies.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

using nlohmann::json;

/// Blue has other names, other notes, another briefing and more to come, and is otherwise the same.
json with_another_blue_army(json file) {
  file["sides"][1]["briefing"] = "Zzz is the plan.";
  for (json& counter : file["counters"]) {
    if (counter["side"] != "blue") continue;
    counter["name"] = "Zzz " + counter["name"].get<std::string>();
    counter["note"] = "Zzz";
    if (counter.contains("group")) counter["group"] = "Zzz " + counter["group"].get<std::string>();
  }
  file["counters"].push_back({{"side", "blue"},
                              {"name", "Zzz reserve"},
                              {"strength", 99},
                              {"at", file["places"][0]["name"]},
                              {"arrives", file["turns"]}});
  return file;
}

std::string lines_for(Viewer viewer, const Progress& progress) {
  std::string told;
  for (const ReportLine& line : progress.report.lines)
    told += line.audience.includes(viewer) ? line.text + '\n' : "";
  return told;
}

std::string answer_to_a_guess(const Match& match) {
  const std::string guess =
      "move Zzz reserv to " + match.ruleset().glossary().names_by_id().begin()->second;
  const Checked<Order> order = match.check(chief_of(Side::first), guess);
  return order ? order->words : order.error().reason;
}

TEST(AnyCampaign, TellsNothingOfTheEnemysNamesReinforcementsOrBriefingUntilTheyAreMet) {
  int compared = 0;
  for (int seed = 0; seed < games_to_play(60) + 5 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    json file = random_campaign(seed);
    if (file["rules"]["fog"] == "open") file["rules"]["fog"] = "face-down";
    file["turns"] = 12;
    // They name counters, and events_test.cpp varies them.
    file.erase("events");
    RandomGame one(*ruleset_of(file), "twins");
    RandomGame other(*ruleset_of(with_another_blue_army(file)), "twins");
    EXPECT_EQ(scenario_detail(one.match.ruleset(), 1), scenario_detail(other.match.ruleset(), 1));
    EXPECT_EQ(one.match.ruleset().info().rulebook, other.match.ruleset().info().rulebook);
    Progress last = one.start;
    Progress last_of_other = other.start;
    // A side with nothing else left would lose in one and not in the other.
    while (!one.match.outcome() && one.match.position().turn() < 11 &&
           json::parse(one.match.position().seen_by(Viewer::first)->board().text)["met"].empty()) {
      for (const Viewer viewer : {Viewer::first, Viewer::spectator}) {
        const Random questions = one.random.fork();
        const std::string told = all_that_is_told(other.match, viewer, Effort::normal, questions) +
                                 lines_for(viewer, last_of_other);
        EXPECT_EQ(all_that_is_told(one.match, viewer, Effort::normal, questions) +
                      lines_for(viewer, last),
                  told);
        EXPECT_THAT(fold(told), testing::Not(testing::HasSubstr("zzz")));
      }
      if (one.match.asks(chief_of(Side::first))) {
        EXPECT_EQ(answer_to_a_guess(one.match), answer_to_a_guess(other.match));
      }
      ++compared;
      const Side side = one.match.lacks(chief_of(Side::first)) ? Side::first : Side::second;
      Random choices = one.random.fork();
      Random same_choices = choices;
      last =
          seal_text(one.match, chief_of(side), random_player()(one.match, chief_of(side), choices));
      last_of_other = seal_text(other.match, chief_of(side),
                                random_player()(other.match, chief_of(side), same_choices));
    }
  }
  EXPECT_GT(compared, 20);
}

/// All that a side has and knows, with nothing in an order that follows the sides'.
json standing_of(const Match& match, const std::string& side) {
  json board = json::parse(
      match.position().seen_by(viewer_of(*match.ruleset().info().side_named(side)))->board().text);
  std::sort(board["marks"].begin(), board["marks"].end());
  // The first side's depots are drawn on the left.
  if (board.contains("mended")) board["mended"].erase("signs");
  const auto outcome = match.outcome();
  board["winner"] =
      outcome && outcome->winner ? match.ruleset().info().sides[*outcome->winner].id : "";
  return board;
}

TEST(AnyCampaign, ComesOutTheSameWhateverTheOrderOfTheLinesOrTheSides) {
  int battles = 0;
  for (int seed = 0; seed < games_to_play(100) + 10 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    json file = random_campaign(seed);
    RandomGame one(*ruleset_of(file), "order");
    std::swap(file["sides"][0], file["sides"][1]);
    RandomGame other(*ruleset_of(file), "order");
    while (!one.match.outcome() && !HasFailure()) {
      const Side side = one.match.lacks(chief_of(Side::first)) ? Side::first : Side::second;
      const Player player =
          one.random.chance(50) ? random_player() : computer_player(Effort::reflex);
      const std::string order = player(one.match, chief_of(side), one.random);
      std::vector<std::string_view> lines = lines_of(order);
      one.random.shuffle(lines);
      const Progress progress = seal_text(one.match, chief_of(side), order);
      seal_text(other.match, chief_of(enemy_of(side)), fmt::format("{}", fmt::join(lines, "\n")));
      battles += static_cast<int>(
          std::ranges::count(progress.report.lines, LineKind::battle, &ReportLine::kind));
      for (const char* id : {"red", "blue"})
        EXPECT_EQ(standing_of(one.match, id), standing_of(other.match, id));
    }
  }
  EXPECT_GT(battles, 5);
}

TEST(AnyCampaign, HasARulebookWhereItsWordsAreOnlyText) {
  for (int seed = 0; seed < 20; ++seed) {
    const SharedRuleset ruleset = ruleset_of(random_campaign(seed));
    EXPECT_THAT(ruleset->info().rulebook, testing::HasSubstr("A &lt;i&gt;random"));
    EXPECT_THAT(ruleset->info().rulebook, testing::Not(testing::ContainsRegex("<(i|b|u|script)>")));
  }
}

}  // namespace
}  // namespace sealed
