#include <gmock/gmock.h>

#include "engine/rules/typed_ruleset.hpp"
#include "games/louisbourg/rules.hpp"
#include "protocol/limits.hpp"
#include "tests/support/rig.hpp"

namespace sealed {
namespace {

class RefereeTest : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(rig.order(french, "hold"), "ok"); }

  std::string turn() { return text_at(rig.view(french), {"board", "turn"}); }
  Awaited land() {
    return rig.ask([&](const OnAnswer& reply) {
      rig.referee->act(american, OrderRequest{"a", 1, "land flat-point"}, reply);
    });
  }

  Rig rig;
  BySide<Access> seats = rig.start_game();
  Access american = seats[Side::first];
  Access french = seats[Side::second];
};

TEST_F(RefereeTest, NobodyIsToldBeforeTheCommit) {
  rig.order(french, "hold");
  const auto screen = rig.watch(french);
  const Awaited ack = rig.send_order(american, "land flat-point");
  EXPECT_FALSE(ack.came());
  EXPECT_EQ(screen->views.size(), 1U);
  EXPECT_EQ(turn(), "1");
  rig.settle();
  EXPECT_EQ(ack.code(), "ok");
  EXPECT_EQ(screen->views.size(), 2U);
  EXPECT_EQ(turn(), "2");
}

TEST_F(RefereeTest, AFailedCommitChangesNothingAndTheSameIdWorksLater) {
  rig.order(french, "hold");
  const auto screen = rig.watch(french);
  rig.disk = Rig::Disk::fails;
  EXPECT_EQ(land().code(), "unavailable");
  EXPECT_EQ(turn(), "1");
  EXPECT_EQ(screen->views.size(), 1U);
  rig.disk = Rig::Disk::works;
  EXPECT_EQ(land().code(), "ok");
  EXPECT_EQ(turn(), "2");
}

TEST_F(RefereeTest, ACommitThatOnlySeemedToFailCountsOnce) {
  rig.order(french, "hold");
  const auto screen = rig.watch(french);
  rig.disk = Rig::Disk::stores_but_reports_failure;
  EXPECT_EQ(land().code(), "unavailable");
  rig.disk = Rig::Disk::works;
  EXPECT_EQ(land().code(), "ok");
  EXPECT_EQ(turn(), "2");
  EXPECT_THAT(screen->views.back(), testing::HasSubstr("land at Flat Point"));
}

TEST_F(RefereeTest, CommandsForOneGameWaitTheirTurn) {
  const Awaited first = rig.send_order(american, "land flat-point");
  const Awaited second = rig.send_order(french, "hold");
  const Awaited late = rig.send_order(american, "land white-point");
  rig.settle();
  EXPECT_EQ(first.code() + second.code() + late.code(), "okokstale_step");
  EXPECT_EQ(text_at(rig.view(french), {"board", "beach"}), "flat-point");
}

TEST_F(RefereeTest, AnOrderWaitingBehindTheReplacementOfItsLinkIsRefused) {
  const Awaited replaced;
  rig.referee->replace_link(american, {}, replaced.reply());
  EXPECT_EQ(rig.order(american, "land flat-point"), "unauthorized");
  EXPECT_EQ(replaced.code(), "ok");
}

TEST_F(RefereeTest, AStateThatIsOutOfDateOrUnreadableIsRebuiltFromTheEvents) {
  land();
  rig.order(french, "hold");
  rig.order(french, "move all from louisbourg to grand-battery");
  const std::string before = rig.view(french).text();
  for (const char* harm :
       {"UPDATE states SET state = '{}'", "UPDATE states SET layout = 0", "DELETE FROM states"}) {
    rig.database->connection().execute(harm);
    rig.restart();
    const Awaited waiting;
    rig.referee->view(french, 0, waiting.long_reply());
    EXPECT_FALSE(waiting.came()) << "It was replayed on the referee's thread.";
    EXPECT_EQ(rig.view(french).text(), before) << harm;
    EXPECT_EQ(waiting.json().text(), before);
    // What was rebuilt has been stored.
    rig.restart();
    rig.pool_is_full = true;
    EXPECT_EQ(rig.view(french).text(), before);
    rig.pool_is_full = false;
  }
}

TEST_F(RefereeTest, OrdersThatWaitForAStateToBeRebuiltAreTakenInTurn) {
  land();
  rig.order(french, "hold");
  rig.database->connection().execute("UPDATE states SET layout = 0");
  rig.restart();
  rig.pool_is_full = true;
  EXPECT_EQ(rig.act(french, OrderRequest{"a", 3, "hold"}), "rate_limited");
  rig.pool_is_full = false;
  const Awaited first;
  const Awaited second;
  rig.referee->act(french, OrderRequest{"a", 3, "hold"}, first.reply());
  rig.referee->act(french, UnsealRequest{"b", 3}, second.reply());
  rig.settle();
  EXPECT_EQ(first.code() + second.code(), "okok");
  EXPECT_EQ(text_at(rig.view(french), {"sealed"}), "null");
}

TEST_F(RefereeTest, AGameThatCannotBeRebuiltIsSetAsideAndCannotBeTakenUp) {
  land();
  rig.database->connection().execute("DELETE FROM states; UPDATE events SET event = '{}'");
  rig.restart();
  EXPECT_EQ(text_at(rig.view(french), {"status"}), "suspended");
  EXPECT_EQ(rig.ask([&](const OnAnswer& reply) { rig.referee->resume(french.game, reply); }).code(),
            "game_suspended");
}

TEST_F(RefereeTest, ARewindIsReplayedOnAnotherThreadAndAgainIfTheGameMovesMeanwhile) {
  land();
  const OfferRequest rewind{.offer = Offer::rewind};
  rig.pool_is_full = true;
  EXPECT_EQ(rig.act(french, rewind), "rate_limited");
  rig.pool_is_full = false;
  const Awaited offered;
  rig.referee->act(french, rewind, offered.reply());
  const auto replay = std::exchange(rig.tasks, {});
  const std::string title_before_it = text_at(rig.view(french), {"prompt", "title"});
  EXPECT_EQ(rig.order(french, "hold"), "ok");
  rig.tasks = replay;
  rig.settle();
  EXPECT_EQ(offered.code(), "ok");
  EXPECT_EQ(rig.act(american, rewind), "ok");
  EXPECT_EQ(text_at(rig.view(french), {"prompt", "title"}), title_before_it);
}

TEST_F(RefereeTest, AnIdleGameLeavesMemoryAndAWatchedOneStays) {
  land();
  const std::string before = rig.view(american).text();
  const auto screen = rig.watch(rig.start_game()[Side::first]);
  rig.clock += limits::time_in_memory;
  rig.referee->sweep();
  EXPECT_EQ(rig.referee->games_in_memory(), 1U);
  EXPECT_EQ(rig.view(american).text(), before);
}

TEST(Referee, TheComputerCarriesOnAfterARestartWithNobodyConnected) {
  Rig rig;
  const Access player = rig.create({"louisbourg", "french", "Abigail", Opponent::computer});
  rig.send_order(player, "hold");
  rig.tasks.front()();
  rig.restart();
  EXPECT_FALSE(rig.reader->row_of<storage::SealedRow>(player.game, 0));
  rig.referee->sweep();
  rig.settle();
  EXPECT_THAT(rig.reader->row_of<storage::SealedRow>(player.game, 0).value().text.value(),
              testing::StartsWith("land "));
  EXPECT_THAT(rig.reader->due_to_wake(0, 1), testing::IsEmpty());
}

/// Throws when anyone lands at White Point.
struct FaultyRules : louisbourg::SiegeRules {
  using SiegeRules::SiegeRules;
  static void resolve(State& state, const BySide<const Order*>& orders, Resolution& resolution) {
    louisbourg::resolve(state, orders, resolution);
    if (state.beach == state.scenario->place("white-point"))
      throw std::logic_error("a planted fault");
  }
};

TEST(Referee, AGameWhoseRulesThrowIsSetAsideWithItsDataAndTheOthersGoOn) {
  const Catalogue games({maker_of<FaultyRules>("louisbourg", 1)});
  Rig rig(games);
  const auto play = [&](const BySide<Access>& seats, const std::string& landing) {
    rig.order(seats[Side::second], "hold");
    rig.order(seats[Side::first], landing);
    return rig.order(seats[Side::second], "hold");
  };
  const BySide<Access> unlucky = rig.start_game();
  const auto screen = rig.watch(unlucky[Side::first]);
  EXPECT_EQ(play(unlucky, "land white-point"), "game_suspended");
  EXPECT_EQ(text_at(Json::parse(screen->views.back()), {"status"}), "suspended");
  EXPECT_EQ(play(rig.start_game(), "land flat-point"), "ok");
  rig.restart();
  EXPECT_EQ(text_at(rig.view(unlucky[Side::first]), {"status"}), "suspended");
  rig.ask([&](const OnAnswer& reply) { rig.referee->resume(unlucky[Side::first].game, reply); });
  EXPECT_EQ(text_at(rig.view(unlucky[Side::first]), {"sealed"}), "land white-point");
}

/// Cannot answer while `starved` is set.
struct StarvedRules : louisbourg::SiegeRules {
  using SiegeRules::SiegeRules;
  static inline bool starved = false;
  static View view(const State& state, Viewer viewer) {
    if (starved) throw std::bad_alloc();
    return louisbourg::view_of(state, viewer);
  }
};

TEST(Referee, ALackOfMemoryRefusesOneRequestAndIsNoFaultOfTheGames) {
  const Catalogue games({maker_of<StarvedRules>("louisbourg", 1)});
  Rig rig(games);
  const Access french = rig.start_game()[Side::second];
  StarvedRules::starved = true;
  const Awaited history;
  rig.referee->history(french, "", {}, history.long_reply());
  EXPECT_EQ(rig.act(french, OrderRequest{"a", 1, "hold"}), "unavailable");
  EXPECT_EQ(history.code(), "unavailable");
  StarvedRules::starved = false;
  EXPECT_EQ(rig.order(french, "hold"), "ok");
}

TEST(Referee, SlowWorkIsDroppedIfItsCallerHasGone) {
  Rig rig;
  Access french = rig.start_game()[Side::second];
  const auto gone = std::make_shared<std::atomic<bool>>(false);
  french.caller.gone = gone;
  const auto suggestion = [&](const OnAnswer& reply) { rig.referee->suggestion(french, reply); };
  EXPECT_EQ(rig.ask(suggestion).code(), "ok");
  *gone = true;
  EXPECT_EQ(rig.ask(suggestion).code(), "unavailable");
}

}  // namespace
}  // namespace sealed
