#include <gmock/gmock.h>

#include "referee/game/log.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/three_headquarters.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;

std::vector<Headquarters> the_most_headquarters() {
  std::vector<Headquarters> all;
  for (int rank = 0; rank < most_headquarters_a_side; ++rank) {
    for (const Side side : both_sides) all.push_back(headquarters_at(side, rank));
  }
  return all;
}

TEST(Headquarters, EachHasAViewerOfItsOwnWhoIsNoSpectator) {
  for (const Headquarters hq : the_most_headquarters()) {
    EXPECT_EQ(headquarters_of(viewer_of(hq)), hq);
    EXPECT_FALSE(Audience::only(hq).includes(Viewer::spectator));
    EXPECT_TRUE(Audience::everyone().includes(viewer_of(hq)));
    for (const Headquarters other : the_most_headquarters()) {
      EXPECT_EQ(Audience::only(hq).includes(viewer_of(other)), hq == other);
      EXPECT_EQ(Audience::only(side_of(hq)).includes(viewer_of(other)),
                side_of(hq) == side_of(other));
    }
  }
  EXPECT_THROW(headquarters_at(Side::first, most_headquarters_a_side), std::out_of_range);
}

TEST(Headquarters, TheStoredBitsOfAnAudienceKeepTheirPlaces) {
  EXPECT_EQ(Audience(viewer_of(chief_of(Side::first))).stored(), 1);
  EXPECT_EQ(Audience(viewer_of(chief_of(Side::second))).stored(), 2);
  EXPECT_EQ(Audience(Viewer::spectator).stored(), 4);
  EXPECT_EQ(Audience(Viewer::all_seeing).stored(), 8);
}

/// It tells the commander where his wing is.
struct LeakyWings : wings::WingRules {
  using WingRules::WingRules;
  static wings::Known view(const wings::Road& road, Viewer viewer) {
    wings::Known known = WingRules::view(road, viewer);
    if (viewer == Viewer::first) known.milestones.push_back(road.milestones[wings::left_wing]);
    return known;
  }
};

int twins_that_differ(const RulesetMaker& maker) {
  const SharedRuleset ruleset = *Catalogue({maker}).make({"wings", 1});
  int differences = 0;
  for (int seed = 0; seed < 10; ++seed) {
    RandomGame game(*ruleset, std::to_string(seed));
    play_out(game.match, {{random_player(), random_player()}}, game.secret,
             [&](const Match& match, const Progress& /*progress*/) {
               for (const Viewer viewer :
                    {Viewer::first, Viewer::second, Viewer::spectator, viewer_of(wings::left_wing)})
                 differences +=
                     twins_look_alike(match, viewer, Effort::reflex, game.random) ? 0 : 1;
             });
  }
  return differences;
}

TEST(Headquarters, TheTwinTestTellsOneFromAnotherOfItsSide) {
  EXPECT_EQ(twins_that_differ(wings::maker()), 0);
  EXPECT_GT(twins_that_differ(maker_of<LeakyWings>("wings", 1)), 10);
}

/// Three people, with an hour for each decision. The wing's general joins half an hour late.
class GeneralsDeadlines : public testing::Test {
 protected:
  void start(const std::string& more_options = "") {
    const BySide<Access> seats =
        rig.start_game("wings", R"({"deadline": "1h")" + more_options + "}");
    red = seats[Side::first];
    blue = seats[Side::second];
    const Json ack = rig.ask([&](const OnAnswer& reply) {
                          rig.referee->act(red, TeamRequest{.headquarters = "Left Wing"}, reply);
                        })
                         .json();
    rig.pass(30min);
    const Json seated =
        rig.ask([&](const OnAnswer& reply) {
             rig.referee->join({.invite = text_at(ack, {"invite"}), .name = "Ney"}, reply);
           })
            .json();
    wing = rig.access(text_at(seated, {"token"}));
    ASSERT_EQ(rig.act(wing, UnsealRequest{{}, 1}), "ok");
  }
  std::string red_clock(const Access& reader, std::string_view key) {
    return text_at(rig.view(reader), {"clocks", "red", key});
  }
  std::string title() { return text_at(rig.view(red), {"prompt", "title"}); }

  Catalogue games{{wings::maker()}};
  Rig rig{games};
  Access red, blue, wing;
};

TEST_F(GeneralsDeadlines, EachHasHisOwnAndTheEnemySeesTheLast) {
  start();
  EXPECT_EQ(red_clock(red, "deadline"), timestamp(rig.clock + 30min));
  EXPECT_EQ(red_clock(wing, "deadline"), timestamp(rig.clock + 1h));
  EXPECT_EQ(red_clock(blue, "deadline"), timestamp(rig.clock + 1h));
  rig.order(blue, "hold");
  rig.pass(30min);
  rig.restart();
  EXPECT_EQ(red_clock(red, "late"), "true");
  EXPECT_EQ(red_clock(wing, "late"), "false");
  EXPECT_EQ(rig.work_clock(blue, ClockAction::play_default), "stale_step");
  rig.order(red, "march to 5");
  rig.pass(30min);
  EXPECT_EQ(rig.work_clock(blue, ClockAction::play_default), "ok");
  EXPECT_EQ(title(), "Turn 2, at [5]");
  EXPECT_THAT(rig.view(blue).text(), testing::Not(testing::HasSubstr("Ney")));
}

TEST_F(GeneralsDeadlines, AStrictDefaultWaitsForTheLast) {
  start(R"(, "strict": "on")");
  rig.pass(59min);
  EXPECT_EQ(title(), "Turn 1, at [0]");
  rig.pass(1min);
  EXPECT_EQ(title(), "Turn 2, at [0]");
}

TEST_F(GeneralsDeadlines, AHolidayIsForTheWholeSide) {
  start();
  EXPECT_EQ(rig.work_clock(wing, ClockAction::holiday, 1), "forbidden");
  EXPECT_EQ(rig.work_clock(red, ClockAction::holiday, 1), "ok");
  EXPECT_EQ(red_clock(wing, "deadline"), timestamp(rig.clock + 25h));
}

}  // namespace
}  // namespace sealed
