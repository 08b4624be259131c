#include <gmock/gmock.h>

#include "base/json_writer.hpp"
#include "engine/match/record.hpp"
#include "protocol/limits.hpp"
#include "referee/game/log.hpp"
#include "tests/support/rig.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A game at turn 1, with an hour for each decision.
class Deadlines : public testing::Test {
 protected:
  void start(const std::string& more_options = "") {
    const BySide<Access> seats =
        rig.start_game("louisbourg", R"({"deadline": "1h")" + more_options + "}");
    american = seats[Side::first];
    french = seats[Side::second];
    ASSERT_EQ(rig.order(french, "hold"), "ok");
  }
  void start_strict() { start(R"(, "strict": "on")"); }

  std::string turn() { return text_at(rig.view(french), {"board", "turn"}); }
  std::string french_clock(std::string_view key) {
    return text_at(rig.view(american), {"clocks", "french", key});
  }
  std::string in(std::chrono::seconds time) { return timestamp(rig.clock + time); }

  /// After resigning if need be.
  Record verified_record() {
    rig.act(american, ResignRequest{});
    return *verify_record(rig.record(american).text(), catalogue());
  }

  Rig rig;
  Access american, french;
};

TEST_F(Deadlines, AMissLosesNothing) {
  start();
  EXPECT_EQ(french_clock("deadline"), in(1h));
  rig.order(american, "land flat-point");
  rig.pass(1h - 1s);
  EXPECT_EQ(french_clock("late"), "false");
  EXPECT_EQ(rig.work_clock(american, ClockAction::play_default), "stale_step");
  rig.pass(1s);
  EXPECT_EQ(french_clock("late"), "true");
  rig.pass(48h);
  EXPECT_EQ(turn(), "1");
  EXPECT_EQ(rig.order(french, "hold"), "ok");
  EXPECT_EQ(french_clock("deadline"), in(1h));
}

TEST_F(Deadlines, TheWaitingPlayerMayGiveMoreTime) {
  start();
  rig.order(american, "land flat-point");
  rig.pass(3h);
  EXPECT_EQ(rig.work_clock(french, ClockAction::give_time), "stale_step");
  EXPECT_EQ(rig.work_clock(american, ClockAction::give_time), "ok");
  EXPECT_EQ(french_clock("deadline"), in(1h));
  EXPECT_EQ(rig.work_clock(american, ClockAction::claim), "stale_step");
}

TEST_F(Deadlines, OrHaveTheDefaultPlayedWhichTheRecordNotes) {
  start();
  rig.pass(1h);
  EXPECT_EQ(rig.work_clock(american, ClockAction::play_default), "stale_step");
  rig.order(american, "land flat-point");
  EXPECT_EQ(rig.work_clock(american, ClockAction::play_default), "ok");
  EXPECT_EQ(turn(), "2");
  EXPECT_THAT(rig.view(french).text(), HasSubstr("its default order is played"));
  EXPECT_THAT(to_json(verified_record().events.at(2)),
              HasSubstr(R"("french":"hold"},"by":"american","defaulted":["french"])"));
}

TEST_F(Deadlines, OrClaimTheGameAfterWaitingASecondPeriod) {
  start();
  rig.pass(10h);
  rig.order(american, "land flat-point");
  rig.pass(1h - 1s);
  EXPECT_EQ(rig.work_clock(american, ClockAction::claim), "stale_step");
  rig.pass(1s);
  EXPECT_EQ(rig.work_clock(french, ClockAction::claim), "stale_step");
  EXPECT_EQ(rig.work_clock(american, ClockAction::claim), "ok");
  const NamedOutcome outcome = verified_record().outcome;
  EXPECT_EQ(outcome.winner.value() + " " + outcome.code, "american claim");
}

TEST_F(Deadlines, StrictPlaysTheDefaultAtOnceAndASealedOrderCounts) {
  start_strict();
  rig.order(american, "land white-point");
  rig.pass(1h - 1s);
  EXPECT_EQ(turn(), "1");
  rig.pass(1s);
  EXPECT_EQ(text_at(rig.view(french), {"board", "beach"}), "white-point");
  rig.pass(1h);
  EXPECT_EQ(turn(), "3");
  EXPECT_THAT(verified_record().events.at(3).defaulted, testing::ElementsAre("american", "french"));
}

TEST_F(Deadlines, ADeadlineThatRacesTheSecondOrderResolvesTheTurnOnce) {
  for (const bool order_first : {true, false}) {
    start_strict();
    rig.order(american, "land flat-point");
    rig.pass(1h - 1s);
    rig.clock += 1s;
    const auto deadline = [&] { rig.referee->sweep(); };
    if (!order_first) deadline();
    const Awaited answer = rig.send_order(french, "move all from louisbourg to grand-battery");
    if (order_first) deadline();
    rig.settle();
    EXPECT_EQ(answer.code(), order_first ? "ok" : "stale_step");
    EXPECT_EQ(turn(), "2");
    EXPECT_EQ(verified_record().events.at(2).defaulted.empty(), order_first);
  }
}

TEST_F(Deadlines, AnOrderCanBeReplacedButNotWithdrawnAfterItsDeadline) {
  start();
  rig.order(american, "land flat-point");
  rig.pass(1h);
  EXPECT_EQ(rig.act(american, UnsealRequest{"u", 1}), "stale_step");
  EXPECT_EQ(rig.order(american, "land white-point"), "ok");
}

TEST_F(Deadlines, HolidaysAreLimitedAndCoverTheTurnsThatFallInThem) {
  start(R"(, "strict": "on", "holidays": 3)");
  for (const int days : {0, -1, 4})
    EXPECT_EQ(rig.work_clock(french, ClockAction::holiday, days), "bad_request");
  rig.order(french, "hold");
  EXPECT_EQ(rig.work_clock(french, ClockAction::holiday, 2), "ok");
  EXPECT_EQ(text_at(rig.view(french), {"clocks", "american", "deadline"}), in(1h));
  rig.order(american, "land flat-point");
  EXPECT_EQ(french_clock("deadline"), in(49h));
  EXPECT_EQ(rig.work_clock(french, ClockAction::holiday, 2), "bad_request");
  rig.pass(48h);
  EXPECT_EQ(turn(), "2");
  rig.pass(1h);
  EXPECT_EQ(turn(), "3");
}

TEST_F(Deadlines, APauseTakesBothAndLastsUntilEitherResumes) {
  start_strict();
  rig.act(american, OfferRequest{.offer = Offer::pause});
  EXPECT_EQ(french_clock("deadline"), in(1h));
  rig.act(french, OfferRequest{.offer = Offer::pause});
  rig.pass(std::chrono::days(20));
  EXPECT_EQ(turn() + french_clock("deadline"), "1null");
  EXPECT_EQ(rig.work_clock(french, ClockAction::resume), "ok");
  EXPECT_EQ(french_clock("deadline"), in(1h));
}

TEST_F(Deadlines, NoneRunsWhileABattleIsOnTheTable) {
  const BySide<Access> seats =
      rig.start_game("louisbourg", R"({"deadline": "1h", "strict": "on", "battles": "tabletop"})");
  american = seats[Side::first];
  french = seats[Side::second];
  rig.order(french, "deploy all at flat-point");
  rig.order(french, "hold; on contact stand");
  rig.order(american, "land flat-point; on contact stand");
  const std::string before = rig.view(french).text();
  ASSERT_NE(text_at(rig.view(french), {"sheet"}), "null");
  rig.pass(5h);
  EXPECT_EQ(rig.view(french).text(), before);
}

TEST_F(Deadlines, TimeThatTheServerWasDownIsGivenBack) {
  start_strict();
  rig.pass(40min);
  rig.clock += 72h;
  rig.restart();
  rig.pass(20min - 1s);
  EXPECT_EQ(turn(), "1");
  rig.pass(1min);
  EXPECT_EQ(turn(), "2");
}

TEST_F(Deadlines, SoIsTimeThatItsDiskWasFull) {
  start_strict();
  rig.disk = Rig::Disk::fails;
  rig.pass(5h);
  rig.disk = Rig::Disk::works;
  rig.tick();
  EXPECT_EQ(french_clock("deadline"), in(1h));
}

TEST_F(Deadlines, AJumpOfTheClockCostsNothingAndTheNewTimeIsShown) {
  start_strict();
  const auto screen = rig.watch(french);
  for (const std::chrono::seconds jump : {8760h, -17520h, 2h}) {
    rig.clock += jump;
    rig.tick();
    EXPECT_EQ(text_at(Json::parse(screen->views.back()), {"clocks", "french", "deadline"}), in(1h));
  }
  rig.pass(1h - 1s);
  EXPECT_EQ(turn(), "1");
  rig.pass(1s);
  EXPECT_EQ(turn(), "2");
}

TEST_F(Deadlines, AShiftInThemDoesNotBetrayARevision) {
  start();
  rig.order(french, "hold");
  const auto screen = rig.watch(american);
  rig.clock += 1h;
  rig.order(french, "move all from louisbourg to grand-battery");
  EXPECT_EQ(screen->views.size(), 1U);
}

TEST_F(Deadlines, AGameWithoutThemSaysSo) {
  const Access seat = rig.start_game()[Side::first];
  EXPECT_EQ(rig.work_clock(seat, ClockAction::holiday, 1), "bad_request");
  EXPECT_EQ(rig.act(seat, OfferRequest{.offer = Offer::pause}), "bad_request");
  EXPECT_EQ(text_at(rig.view(seat), {"clocks"}), "{}");
}

TEST_F(Deadlines, MayBeAnyTimeFromAMinuteToTwoWeeks) {
  const auto settled = [](const std::string& typed) {
    const auto options =
        settle_options(catalogue().current()[0]->info().options, {{"deadline", typed}});
    return options ? options->at("deadline") : "refused";
  };
  const std::map<std::string, std::string> cases{
      {"1 minute", "1m"}, {"90 mins", "90m"}, {" 36 Hours", "36h"}, {"24h", "1d"},
      {"14 days", "2w"},  {"None", "none"},   {"0m", "refused"},    {"15d", "refused"},
      {"60", "refused"},  {"30s", "refused"}, {"1.5h", "refused"},  {"2000000000w", "refused"}};
  for (const auto& [typed, expected] : cases) EXPECT_EQ(settled(typed), expected) << typed;
}

TEST(Expiry, AGameThatNobodyJoinsIsErasedAndOneThatStartedIsNot) {
  Rig rig;
  const Access lonely = rig.create({"louisbourg", "french", "Abigail"});
  const Access started = rig.start_game()[Side::first];
  rig.referee->view(lonely, 0, Awaited().long_reply());
  rig.settle();
  const auto screen = rig.watch(lonely);
  rig.pass(limits::time_to_join - 1s);
  EXPECT_FALSE(screen->dismissed);
  rig.pass(1s);
  EXPECT_EQ(screen->dismissed.value().code, ErrorCode::not_found);
  for (const char* game : {"games", "progress", "seats", "tokens"}) {
    EXPECT_EQ(rig.database->connection().value<std::string>(
                  std::string("SELECT group_concat(DISTINCT game) FROM ") + game),
              started.game);
  }
}

}  // namespace
}  // namespace sealed
