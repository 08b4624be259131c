// An army across a road cannot be passed without a battle, whatever the other side tries.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

using nlohmann::json;

/// Red begins in the west, and every road to the east goes through the Pass. Blue's Army is there,
/// or comes on turn 1. With raiders, Blue has counters in the west too, which get in Red's way.
json campaign_with_a_pass(Random& random, bool raiders) {
  json file = json::parse(R"({"title": "The Pass", "turns": 10,
    "sides": [{"name": "Red"}, {"name": "Blue", "capital": "City"}],
    "places": [{"name": "Pass"}, {"name": "City"}, {"name": "West0"}, {"name": "West1"},
               {"name": "West2"}, {"name": "East0"}, {"name": "East1"}],
    "routes": [{"between": ["East0", "City"]}, {"between": ["East1", "City"]},
               {"between": ["Pass", "East0"]}, {"between": ["Pass", "West0"]}]})");
  for (const auto& ends : {json{"West0", "West1"}, json{"West1", "West2"}, json{"West1", "Pass"},
                           json{"Pass", "East1"}})
    file["routes"].push_back({{"between", ends}, {"cost", random.between(1, 2)}});
  file["rules"]["fog"] = random.pick(std::array{"double-blind", "open"});
  if (random.chance(30)) file["rules"]["overrun"] = 5;
  for (json& place : file["places"]) {
    if (place["name"] != "City" && random.chance(30))
      place["owner"] = random.pick(std::array{"red", "blue"});
  }
  const auto add = [&](const char* side, const std::string& name, const std::string& kind) {
    json& counter =
        file["counters"].emplace_back(json{{"side", side},
                                           {"name", name},
                                           {"kind", kind},
                                           {"speed", random.between(1, 2)},
                                           {"at", fmt::format("West{}", random.below(3))}});
    if (kind == "infantry") counter["strength"] = random.between(4, 20);
  };
  int number = 0;
  for (const char* kind : {"infantry", "infantry", "infantry", "leader", "decoy"}) {
    add("red", fmt::format("Red{}", ++number), kind);
    if (raiders && number > 2) add("blue", fmt::format("Raider{}", number), kind);
  }
  file["counters"].push_back({{"side", "blue"},
                              {"name", "Army"},
                              {"strength", 40},
                              {"at", random.chance(50) ? "Pass" : "East0"}});
  return file;
}

/// One game in which Red tries anything, and Blue's Army only stands.
class Blockade {
 public:
  struct Tally {
    int turned_back = 0;
    int passed_unfought = 0;
    /// By a loser, with nobody to bar his way back.
    int passed_by_losing = 0;
  };

  Blockade(int version, int seed, Tally& tally)
      : random_(derive_key({"pass", std::to_string(seed)})),
        has_raiders_(seed % 2 == 1),
        ruleset_(*catalogue().make(
            {"pass", version, campaign_with_a_pass(random_, has_raiders_).dump(), campaign_rules})),
        game_(*ruleset_, std::to_string(seed), {{"battles", "tabletop"}}),
        tally_(&tally) {}

  void play() {
    Match& match = game_.match;
    while (!match.outcome() && (match.position().turn() == 1 || places_["army"] == "pass")) {
      if (has_raiders_ && random_.chance(10)) make_a_ruling();
      const Side side = match.lacks(chief_of(Side::first)) ? Side::first : Side::second;
      const Progress progress = seal_text(match, chief_of(side), order_for(side));
      if (progress.event) observe(progress.report);
    }
  }

 private:
  json board() const {
    return json::parse(game_.match.position().seen_by(Viewer::all_seeing)->board().text);
  }

  void make_a_ruling() {
    ByHeadquarters<std::string> returned;
    const std::string text = random_.pick(std::vector{
        fmt::format("put Red{} at Pass", random_.between(1, 5)), std::string("put Army at Pass"),
        fmt::format("give East{} to {}", random_.below(2),
                    random_.pick(std::array{"red", "nobody"}))});
    // Those who are set down before the Army is there have not had to pass it.
    if (places_["army"] == "pass" && game_.match.rule(text, returned)) observe({});
  }

  std::string order_for(Side side) {
    const Match& match = game_.match;
    if (match.at_table()) return match.results().any_for(side) ? "confirm" : result();
    const bool marches = match.prompt(chief_of(side)).title.ends_with("marches");
    std::string order;
    if (side == Side::second) {
      order = !marches ? "stand"
              : places_["army"] != "pass"
                  ? "move Army to Pass"
                  : fmt::format("move Raider{} to West{}", random_.between(3, 5), random_.below(3));
    } else if (marches && random_.chance(50)) {
      order = random_.chance(50) ? "move all to City"
                                 : fmt::format("move Red{} to Pass", random_.between(1, 5));
    } else {
      order = random_player()(match, chief_of(side), random_);
    }
    return match.check(chief_of(side), order) ? order : match.prompt(chief_of(side)).default_;
  }

  /// Red never wins, and nobody is hurt.
  std::string result() {
    std::string text;
    for (const std::string& battle : game_.match.position().battles())
      text += fmt::format("{} at {}\n", random_.chance(50) ? "undecided" : "winner blue", battle);
    return text;
  }

  void observe(const Report& report) {
    const bool has_fought = std::ranges::any_of(report.lines, [](const ReportLine& line) {
      return line.text.ends_with("won the battle at Pass.") ||
             line.text == "The battle at Pass was undecided.";
    });
    std::map<std::string, std::string> before = std::exchange(places_, {});
    const json now = board();
    for (const json& each : now["counters"]) places_[each["id"]] = each["place"];
    for (const auto& [id, place] : places_) {
      if (!id.starts_with("red")) continue;
      const bool is_east = place.starts_with("east") || place == "city";
      if (place.starts_with("west") && before[id] == "pass") ++tally_->turned_back;
      if (is_east && before["army"] == "pass" && !has_been_east_.contains(id)) {
        tally_->passed_unfought += has_fought ? 0 : 1;
        tally_->passed_by_losing += has_fought && !has_raiders_ ? 1 : 0;
      }
      if (is_east) has_been_east_.insert(id);
    }
  }

  Random random_;
  bool has_raiders_;
  SharedRuleset ruleset_;
  RandomGame game_;
  Tally* tally_;
  /// Of each counter, by its id.
  std::map<std::string, std::string> places_;
  std::set<std::string> has_been_east_;
};

TEST(AnArmyAcrossARoad, IsNeverPassedWithoutABattleNorByLosingOne) {
  Blockade::Tally tally;
  for (int seed = 0; seed < games_to_play(150) + 20; ++seed) {
    Blockade(2, seed, tally).play();
    ASSERT_EQ(tally.passed_unfought + tally.passed_by_losing, 0) << "seed " << seed;
  }
  EXPECT_GT(tally.turned_back, 50);
  RecordProperty("turned_back", tally.turned_back);
}

TEST(AnArmyAcrossARoad, IsPassedInVersion1ByTheSameTries) {
  Blockade::Tally tally;
  for (int seed = 0; seed < 20; ++seed) Blockade(1, seed, tally).play();
  EXPECT_GT(tally.passed_unfought, 0);
}

}  // namespace
}  // namespace sealed
