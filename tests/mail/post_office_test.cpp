#include <gmock/gmock.h>

#include "base/text.hpp"
#include "post/basics/keys.hpp"
#include "referee/game/log.hpp"
#include "storage/backup.hpp"
#include "tests/mail/postal.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(Outbox, HoldsALetterFromTheSameCommitAsItsTurn) {
  Postal game;
  game.rig.order(game.french, "hold");
  game.rig.send_order(game.american, "land flat-point");
  game.rig.tasks.front()();
  game.rig.restart();
  game.rig.tick();
  EXPECT_THAT(game.player.new_mail(),
              ElementsAre(AllOf(HasSubstr("Turn 2"), HasSubstr("land at Flat Point"))));
}

TEST(Outbox, WaitsForAnOpenTabButIsNotSwallowedByIt) {
  Postal game;
  const auto tab = game.rig.watch(game.french);
  game.play_a_turn();
  game.rig.pass(2min);
  game.rig.order(game.french, "hold");
  game.rig.pass(10min);
  EXPECT_THAT(game.player.new_mail(), IsEmpty());
  game.rig.order(game.american, "hold");
  game.rig.pass(5min - 1s);
  EXPECT_THAT(game.player.new_mail(), IsEmpty());
  game.rig.pass(1s);
  EXPECT_THAT(game.player.new_headlines(), ElementsAre(StartsWith("Turn 3")));
}

TEST(Outbox, BacksOffInAnOutageAndThenSendsOnlyTheCurrentNotice) {
  Postal game;
  game.rig.carrier.smtp = post::Delivery::down;
  game.rig.carrier.tries = 0;
  for (int turn = 0; turn < 3; ++turn) game.play_a_turn();
  game.rig.act(game.american, ChatRequest{.text = "Are you there?"});
  game.rig.act(game.american, OfferRequest{});
  game.rig.pass(1h);
  EXPECT_THAT(game.rig.carrier.tries, AllOf(testing::Gt(5), testing::Lt(25)));
  game.rig.carrier.smtp = post::Delivery::done;
  game.rig.pass(1h);
  EXPECT_THAT(game.player.new_mail(),
              ElementsAre(AllOf(StartsWith("[Sealed Orders] Turn 4"), HasSubstr("Are you there?"),
                                HasSubstr("proposes a draw"))));
}

TEST(Outbox, GivesUpOnALetterThatIsRefusedAndThatStopsNoClock) {
  Postal game(R"({"deadline": "1d"})");
  game.rig.carrier.smtp = post::Delivery::refused;
  game.play_a_turn();
  const std::string deadline = timestamp(game.rig.clock + 24h);
  game.rig.pass(10min);
  EXPECT_EQ(game.rig.reader->letters_waiting(), 0);
  EXPECT_EQ(text_at(game.rig.view(game.french), {"clocks", "french", "deadline"}), deadline);
}

TEST(OnAnswer, StopsTheMailEvenIfAnotherOfItsLinesIsRefused) {
  Postal game;
  game.player.exchange("move nobody to nowhere\nstop mail");
  EXPECT_EQ(text_at(game.rig.view(game.french), {"notices", "address"}), "null");
}

TEST(Dispatch, HasAllThatThePlayerHasNotReadAndNoMore) {
  Postal game;
  game.rig.act(game.american, ChatRequest{.text = "Good luck"});
  game.player.exchange("hold");
  game.rig.order(game.american, "land flat-point");
  EXPECT_THAT(game.player.new_mail(), ElementsAre(HasSubstr("Good luck")));
  game.player.exchange("hold");
  game.rig.order(game.american, "hold");
  game.rig.pass(10min);
  EXPECT_THAT(game.player.new_mail(), ElementsAre(Not(HasSubstr("Good luck"))));
}

TEST(Dispatch, RemindsInThePlayersOwnTimeAndTellsOfAMiss) {
  Postal game(R"({"deadline": "1h"})");
  game.rig.pass(45min);
  EXPECT_THAT(
      game.player.new_mail(),
      ElementsAre(AllOf(HasSubstr("A reminder"), HasSubstr("Wednesday 31 December, 21:00 AST"))));
  game.rig.pass(15min);
  EXPECT_THAT(game.player.new_headlines(), ElementsAre(StartsWith("You are late")));
}

TEST(OnAnswer, CanPressALateOpponentGiveTimePauseAndClaim) {
  Postal game(R"({"deadline": "1h"})");
  game.player.exchange("hold");
  game.rig.pass(1h);
  EXPECT_THAT(game.player.new_headlines(), ElementsAre("Your opponent has missed the deadline"));
  EXPECT_THAT(game.player.exchange("claim"), HasSubstr("only after a second period"));
  EXPECT_THAT(game.player.exchange("Give more time."), HasSubstr("another 1 hour"));
  EXPECT_THAT(game.player.exchange("holiday 2 days"), HasSubstr("takes 2 days"));
  game.rig.act(game.american, OfferRequest{.offer = Offer::pause});
  EXPECT_THAT(game.player.exchange("pause"), HasSubstr("agree to a pause"));
  EXPECT_THAT(game.player.exchange("resume"), HasSubstr("ends the pause"));
  game.rig.pass(1h);
  game.player.exchange("play default");
  EXPECT_EQ(game.turn(), "2");
  game.player.exchange("hold");
  game.rig.pass(3h);
  EXPECT_THAT(game.player.exchange("I claim the game"), HasSubstr("claims the game"));
}

TEST(OnAnswer, ConfirmsATabletopResultOnlyAsItWasShown) {
  Postal game(R"({"battles": "tabletop"})");
  game.player.exchange("move all from Louisbourg to White Point\non contact stand");
  game.rig.order(game.american, "land white-point; on contact stand");
  EXPECT_THAT(game.player.new_mail(),
              ElementsAre(AllOf(HasSubstr("For your table"), HasSubstr("Karrer: 3 regulars"))));
  game.rig.order(game.american, "undecided");
  const std::string first = game.player.latest_key();
  EXPECT_THAT(game.player.exchange("winner French"), HasSubstr("French"));
  game.rig.order(game.american, "winner american");
  EXPECT_THAT(game.player.exchange("confirm", first), HasSubstr("the game has moved on"));
  game.rig.act(game.american, OfferRequest{});
  game.player.exchange("Agreed.");
  EXPECT_EQ(text_at(game.rig.view(game.french), {"sheet"}), "null");
}

TEST(OnAnswer, CanDeclineATabletopResult) {
  Postal game(R"({"battles": "tabletop"})");
  game.player.exchange("move all from Louisbourg to White Point\non contact stand");
  game.rig.order(game.american, "land white-point; on contact stand");
  game.rig.order(game.american, "undecided");
  EXPECT_THAT(game.player.new_mail().back(), HasSubstr("“refuse” to set it aside"));
  EXPECT_THAT(game.player.exchange("refuse"), HasSubstr("declines the result"));
  EXPECT_EQ(text_at(game.rig.view(game.american), {"proposal"}), "null");
}

TEST(OnAnswer, IsDoneWholeOrNotAtAll) {
  Postal game;
  EXPECT_THAT(game.player.exchange(sortie + "\n\nsay en garde\n\nholiday 2"),
              AllOf(HasSubstr("refused"), HasSubstr("no deadlines"), HasSubstr("Your form")));
  EXPECT_EQ(game.sealed(), "null");
  EXPECT_THAT(game.rig.view(game.american).text(), Not(HasSubstr("en garde")));
}

TEST(OnAnswer, ToAnOldDispatchCanChatButNotOrderOrResign) {
  Postal game;
  const std::string old = game.player.latest_key();
  game.play_a_turn();
  for (const std::string& text : {sortie, std::string("resign")})
    EXPECT_THAT(game.player.exchange(text, old), HasSubstr("the game has moved on"));
  EXPECT_THAT(game.player.exchange("say sorry", old), HasSubstr("Benoît: sorry"));
  EXPECT_THAT(game.player.exchange("hold"), HasSubstr("the game has moved on"));
  EXPECT_EQ(game.sealed(), "null");
}

TEST(OnAnswer, DeliveredTwiceDoesNotUndoALaterRevision) {
  Postal game;
  game.player.exchange("hold");
  const std::string first = game.rig.carrier.mailbox.back();
  game.player.exchange(sortie);
  game.rig.carrier.mailbox.push_back(first);
  game.rig.restart();
  game.rig.tick();
  EXPECT_EQ(game.sealed(), sortie);
  EXPECT_THAT(game.player.new_mail(), IsEmpty());
}

TEST(OnAnswer, ByARobotThatAnswersEverythingComesToAnEnd) {
  Postal game;
  int answers = 0;
  while (answers < 100 && !game.player.exchange("I am away until Monday.").empty()) ++answers;
  EXPECT_EQ(answers, limits::idle_receipts.burst);
  EXPECT_THAT(game.player.exchange("hold"), HasSubstr("Your order is sealed"));
}

TEST(OnAnswer, NeedsAKeyThatTheLinkAndAddressStillHold) {
  Postal game;
  EXPECT_THAT(game.player.exchange("resign", "SOKEY" + std::string(32, '0')),
              HasSubstr("no key that works"));
  const std::string key = post::keys_in(game.rig.carrier.sent.rbegin()[1].text).front();
  game.rig.ask(
      [&](const OnAnswer& reply) { game.rig.referee->replace_link(game.french, {}, reply); });
  EXPECT_EQ(game.player.exchange("resign", key), "");
  EXPECT_EQ(text_at(game.rig.view(game.american), {"status"}), "playing");
}

TEST(OnAnswer, ThatLiesInTheMailboxIsReadBeforeAnyDefaultOrClaim) {
  for (const bool strict : {true, false}) {
    Postal game(strict ? R"({"deadline": "5m", "strict": "on"})" : R"({"deadline": "5m"})");
    game.rig.order(game.american, "land flat-point");
    game.rig.pass(strict ? 5min - 1s : 15min);
    game.player.reply(sortie);
    if (strict) game.rig.pass(1s);
    EXPECT_EQ(game.rig.work_clock(game.american, ClockAction::claim), "stale_step");
    EXPECT_THAT(game.rig.view(game.french).text(),
                AllOf(HasSubstr("to Grand Battery"), Not(HasSubstr("default order is played"))));
  }
}

TEST(Outage, OfTheMailboxHoldsBackDefaultsAndClaims) {
  Postal strict(strict_hour);
  strict.rig.carrier.imap_works = false;
  strict.rig.pass(10h);
  EXPECT_EQ(strict.turn(), "1");

  Postal lenient(R"({"deadline": "1h"})");
  lenient.rig.order(lenient.american, "land flat-point");
  lenient.rig.pass(3h);
  lenient.rig.carrier.imap_works = false;
  EXPECT_EQ(lenient.rig.work_clock(lenient.american, ClockAction::claim), "unavailable");
}

TEST(Outage, OfTheMailServerIsGivenBackToGamesThatUseIt) {
  Postal game(strict_hour);
  const Access browsing = game.rig.start_game("louisbourg", strict_hour)[Side::second];
  game.rig.carrier.smtp = post::Delivery::down;
  game.play_a_turn();
  game.rig.tick();
  game.rig.pass(90min);
  EXPECT_EQ(text_at(game.rig.view(browsing), {"board", "turn"}), "1");
  game.rig.carrier.smtp = post::Delivery::done;
  game.rig.pass(59min);
  EXPECT_EQ(game.turn(), "2");
  game.rig.pass(8min);
  EXPECT_EQ(game.turn(), "3");
}

TEST(Address, IsAskedToConfirmOnlyAFewTimesHoweverItIsSpelt) {
  Rig rig;
  for (int count = 0; count < 20; ++count) {
    const Access seat = rig.create({"louisbourg", "french", "Buy pills"});
    const std::string address =
        (count % 2 == 0 ? "Vic.tim+" : "victim+") + std::to_string(count) + "@club.test";
    rig.ask([&](const OnAnswer& reply) { rig.post_office->set_address(seat, {address}, reply); });
  }
  EXPECT_EQ(std::ssize(rig.carrier.sent), limits::confirmations.burst);
  EXPECT_THAT(rig.carrier.sent.front().text, Not(HasSubstr("pills")));
}

TEST(Address, CarriesOverToARematch) {
  Postal game;
  EXPECT_THAT(game.player.exchange("Resign."), HasSubstr("resigns"));
  for (const Access& seat : game.seats)
    game.rig.ask([&](const OnAnswer& reply) { game.rig.referee->rematch(seat, {}, reply); });
  game.rig.pass(10s);
  EXPECT_EQ(game.rig.reader->seats_of("PLAYER@club.test").size(), 2U);
}

TEST(Restore, CancelsTheKeysThatAreOutAndSendsTheGameAsItStands) {
  Postal game;
  const std::string key = game.player.latest_key();
  const TemporaryFolder elsewhere;
  storage::back_up(storage::database_file(game.rig.folder.path()), elsewhere.path() / "copy.db");
  game.play_a_turn();
  game.player.new_mail();
  game.rig.reader.reset();
  game.rig.database.reset();
  storage::restore(elsewhere.path() / "copy.db", game.rig.folder.path());
  game.rig.restart();
  game.rig.tick();
  EXPECT_THAT(game.player.new_mail(),
              ElementsAre(AllOf(HasSubstr("Turn 1"), HasSubstr("restored a backup"))));
  const std::string fresh = game.player.latest_key();
  EXPECT_THAT(game.player.exchange(sortie, key), HasSubstr("no key that works"));
  EXPECT_THAT(game.player.exchange(sortie, fresh), HasSubstr("Your order is sealed"));
}

}  // namespace
}  // namespace sealed
