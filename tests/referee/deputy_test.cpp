#include <gmock/gmock.h>

#include "base/json_writer.hpp"
#include "engine/computer/players.hpp"
#include "tests/support/correspondent.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

Record record_of(Rig& rig, const Access& seat) { return rig.record(seat).as<Record>(); }

TEST(Deputy, FightsAQuickBattleInOneCommitWithNoStepAndNoMail) {
  Rig rig;
  const auto seats = rig.start_game("lincolnshire", R"({"battles": "quick", "deadline": "1d"})");
  Correspondent player(rig, seats[Side::first]);
  player.exchange("delegate bold");
  const auto screen = rig.watch(seats[Side::second]);
  screen->views.clear();
  ASSERT_EQ(rig.order(seats[Side::second], "hold"), "ok");
  EXPECT_EQ(screen->views.size(), 2);
  for (const Access& seat : seats) EXPECT_EQ(text_at(rig.view(seat), {"prompt", "step"}), "2");
  EXPECT_THAT(player.new_mail(), testing::ElementsAre(testing::AllOf(
                                     HasSubstr("victory"), HasSubstr("rest, or press on"))));
}

TEST(Deputy, CarriesOnAfterACrashAndIsHeldToItsStoredOrders) {
  Rig rig;
  const auto seats = rig.start_game("lincolnshire", R"({"battles": "quick", "length": "battle"})");
  rig.order(seats[Side::first], "hold");
  const Awaited sealed = rig.send_order(seats[Side::second], "hold");
  while (!sealed.came()) {
    const Scheduler::Task task = rig.tasks.front();
    rig.tasks.pop_front();
    task();
  }
  rig.restart();
  rig.tick();
  Record record = record_of(rig, seats[Side::first]);
  EXPECT_THAT(record.events.at(1).delegated, testing::IsEmpty());
  EXPECT_THAT(record.events.back().delegated, testing::SizeIs(1));
  EXPECT_TRUE(verify_record(to_json(record), catalogue()));
  record.events.back().delegated.clear();
  EXPECT_THAT(verify_record(to_json(record), catalogue()).error(),
              HasSubstr("which orders the computer gave"));
}

TEST(Deputy, PlaysOnAgainstAPersonOnceABattleIsHandedOver) {
  Rig rig;
  const auto seats = rig.start_game("lincolnshire", R"({"length": "battle"})");
  rig.order(seats[Side::first], "hand over");
  int steps = 0;
  for (; text_at(rig.view(seats[Side::second]), {"outcome"}) == "null"; ++steps)
    ASSERT_EQ(rig.order(seats[Side::second], "hold"), "ok");
  EXPECT_GT(steps, 2);
  EXPECT_EQ(std::ranges::count(record_of(rig, seats[Side::first]).events,
                               std::vector<std::string>{"parliament"}, &Event::delegated),
            steps - 1);
}

TEST(Deputy, SealsItsPlotsBesideAPersonsAndTheyOutliveARestart) {
  Rig rig;
  const auto seats = rig.start_game("sea-war");
  rig.order(seats[Side::first], "hand over");
  rig.order(seats[Side::second], "fight");
  rig.restart();
  EXPECT_EQ(text_at(rig.view(seats[Side::first]), {"waiting_for"}), R"(["french"])");
  EXPECT_EQ(text_at(rig.view(seats[Side::first]), {"prompt"}), "null");
  EXPECT_EQ(rig.act(seats[Side::first], OrderRequest{"mine", 2, "hold"}), "stale_step");
  ASSERT_EQ(rig.order(seats[Side::second], "hold"), "ok");
  EXPECT_EQ(text_at(rig.view(seats[Side::first]), {"board", "battle", "turn"}), "2");
}

}  // namespace
}  // namespace sealed
