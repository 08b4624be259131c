#include <fmt/core.h>
#include <gmock/gmock.h>

#include "referee/game/notices.hpp"
#include "tests/mail/postal.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;
using post::Delivery;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// In steps short enough that no try at a letter is missed by much.
void pass_hours(Rig& rig, int hours) {
  for (int hour = 0; hour < hours; hour += 6) rig.pass(6h);
}

TEST(Quota, StopsThePlayersClockHoweverLongItLastsAndTheDispatchGoesAfter) {
  Postal game(strict_hour);
  game.rig.carrier.smtp = Delivery::deferred;
  game.play_a_turn();
  game.rig.order(game.american, "hold");
  pass_hours(game.rig, 60);
  game.rig.restart();
  pass_hours(game.rig, 60);
  EXPECT_EQ(game.turn(), "2");
  game.rig.carrier.smtp = Delivery::done;
  game.rig.pass(11min);
  EXPECT_THAT(game.player.new_headlines(), ElementsAre(StartsWith("Turn 2")));
  EXPECT_THAT(game.player.exchange("hold"), HasSubstr("Your order is sealed"));
}

TEST(Quota, GivesBackTheTimeOnceHoweverManyLettersWait) {
  Postal game(strict_hour);
  game.rig.pass(30min);
  game.rig.carrier.smtp = Delivery::deferred;
  game.player.exchange("hodl");
  game.player.exchange("status");
  game.rig.pass(2h);
  game.rig.carrier.smtp = Delivery::done;
  game.rig.pass(28min);
  EXPECT_EQ(game.turn(), "1");
  game.rig.pass(14min);
  EXPECT_EQ(game.turn(), "2");
}

TEST(Outbox, PlaysNoDefaultWhileTheTurnsDispatchIsOnItsWay) {
  Postal game(R"({"deadline": "1m", "strict": "on"})");
  game.rig.carrier.silent = {game.address};
  game.play_a_turn();
  game.rig.pass(3min);
  EXPECT_EQ(game.turn(), "2");
}

TEST(Outbox, LetsOneAddressHoldUpNoOtherLetterOrClock) {
  for (const bool hangs : {true, false}) {
    Postal game(strict_hour);
    PostalGame other = game.neighbour(strict_hour);
    if (hangs) game.rig.carrier.silent = {game.address};
    game.rig.carrier.smtp_for[game.address] = Delivery::deferred;
    game.play_a_turn();
    other.play_a_turn();
    EXPECT_THAT(other.player.new_headlines(), ElementsAre(StartsWith("Turn 2")));
    game.rig.pass(1h);
    EXPECT_EQ(other.turn(), "3");
    EXPECT_EQ(game.turn(), "2");
  }
}

TEST(Outbox, BlamesAnAddressThatIsTurnedAwayForADayWhileOthersAreNot) {
  Postal game(strict_hour);
  PostalGame other = game.neighbour();
  game.rig.carrier.smtp_for[game.address] = Delivery::deferred;
  game.play_a_turn();
  for (int hours = 0; hours < 28; hours += 7) {
    other.player.exchange("status");
    game.rig.pass(7h);
  }
  EXPECT_EQ(game.turn(), "2");
  other.player.exchange("status");
  game.rig.pass(80min);
  EXPECT_EQ(game.turn(), "3");
}

TEST(Outbox, GoesOnPastDamagedRowsAndSetsNoGameAside) {
  Postal game;
  for (const char* row :
       {"'a', 'a', 'parcel', '{}', 1, '{}', ''", "'b', 'b', 'receipt', '{}', 1, '{}', '['",
        "'c', 'c', 'dispatch', '{}', 1, '{}', 'whim'"}) {
    game.rig.database->connection().execute(
        "INSERT INTO outbox VALUES (" +
        fmt::format(fmt::runtime(row), game.french.game, game.address) + ", 0, 0, 0)");
  }
  game.rig.tick();
  ASSERT_EQ(game.status(), "playing");
  game.play_a_turn();
  EXPECT_THAT(game.player.new_headlines(), Contains(StartsWith("Turn 2")));
  EXPECT_EQ(game.rig.reader->letters_waiting(), 0);
}

TEST(Outbox, CallsOtherWebhooksWhileOneHangsForManyGames) {
  Rig rig;
  rig.carrier.silent = {"https://hooks.slack.com/slow"};
  for (int count = 20; count >= 0; --count) {
    const auto seats = rig.start_game();
    const WebhookRequest hook{count > 0 ? "https://hooks.slack.com/slow"
                                        : "https://hooks.slack.com/quick"};
    rig.ask([&](const OnAnswer& reply) {
      rig.post_office->set_webhook(seats[Side::first], hook, reply);
    });
    rig.order(seats[Side::second], "hold");
  }
  EXPECT_EQ(rig.carrier.called.size(), 1U);
}

TEST(Dispatch, ReadsOnlyTheEndOfALongLog) {
  Postal game;
  const auto flood = [](Draft& draft) -> Answer {
    draft.say("Long ago");
    for (int line = 0; line < 500; ++line)
      draft.say({Audience::table(), LineKind::detail, "a die"});
    draft.say("Just now");
    notify(draft, Side::second, Occasion::asked);
    return RawJson{};
  };
  game.rig.ask([&](const OnAnswer& reply) {
    game.rig.referee->command(game.american, Power::order, flood, reply);
  });
  EXPECT_THAT(game.player.new_mail(),
              ElementsAre(AllOf(HasSubstr("Just now"), HasSubstr("cut short"),
                                Not(HasSubstr("Long ago")))));
}

}  // namespace
}  // namespace sealed
