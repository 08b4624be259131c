#include <gmock/gmock.h>

#include "tests/mail/postal.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Picks out the stored answer to the sortie, so that no commit which seals it succeeds.
bool has_the_sortie(const storage::Write& write) {
  const auto* row = std::get_if<storage::ReceiptRow>(&write);
  return row != nullptr && row->answer.find(sortie) != std::string::npos;
}

bool nothing(const storage::Write& /*write*/) { return false; }

std::int64_t next_uid(const Rig& rig) { return std::ssize(rig.carrier.mailbox) + 1; }

TEST(Unseal, BesideAnOrderLeavesThatOrderSealed) {
  Postal game;
  for (const char* text : {"unseal\nhold", "hold\nunseal", "unseal\nunseal\nhold"}) {
    game.player.exchange(sortie);
    EXPECT_THAT(game.player.exchange(text), HasSubstr("Your order is sealed")) << text;
    EXPECT_EQ(game.sealed(), "hold") << text;
  }
  game.rig.order(game.american, "land flat-point");
  game.rig.order(game.american, "hold");
  EXPECT_THAT(game.player.exchange("unseal\nhold"), HasSubstr("Your order is sealed"));
  EXPECT_EQ(game.turn(), "3");
}

TEST(Unseal, TwiceOrWithNothingSealedDoesNoHarm) {
  Postal game;
  game.player.exchange("hold");
  for (const char* text : {"unseal\nunseal", "unseal"}) {
    EXPECT_THAT(game.player.exchange(text), HasSubstr("No order of yours is sealed now")) << text;
    EXPECT_EQ(game.sealed(), "null");
  }
}

TEST(Intake, ReadsOnPastAMailThatCannotBeStoredAndStopsNoClock) {
  Postal game;
  PostalGame other = game.neighbour(strict_hour);
  const std::string deadline = other.deadline();
  game.rig.rejects = has_the_sortie;
  EXPECT_EQ(game.player.exchange(sortie), "");
  EXPECT_THAT(other.player.exchange("say still here"), HasSubstr("still here"));
  EXPECT_THAT(game.player.exchange("say me too"), HasSubstr("me too"));
  game.rig.pass(10min);
  EXPECT_EQ(other.deadline(), deadline);
  game.rig.rejects = nothing;
  game.rig.restart();
  game.rig.tick();
  EXPECT_EQ(game.sealed(), sortie);
}

TEST(Intake, TellsTheSenderOfAMailThatIsGivenUpAndGivesThemTime) {
  for (const bool fetched : {true, false}) {
    Postal game(R"({"deadline": "10m", "strict": "on"})");
    game.rig.order(game.american, "land flat-point");
    game.rig.pass(9min);
    game.player.new_mail();
    game.rig.rejects = has_the_sortie;
    if (!fetched) game.rig.carrier.headers_only = {next_uid(game.rig)};
    game.player.reply(sortie);
    game.rig.pass(20min);
    EXPECT_THAT(game.player.new_mail(), ElementsAre(HasSubstr("Please send it again")));
    EXPECT_EQ(game.turn(), "1");
    game.rig.pass(11min);
    EXPECT_EQ(game.turn(), "2");
  }
}

TEST(Intake, LetsNoClaimPastTheOpponentsMailThatIsKeptApart) {
  Postal game(R"({"deadline": "1h"})");
  Correspondent opponent(game.rig, game.american, "opponent@club.test");
  opponent.exchange("land flat-point");
  game.rig.pass(3h);
  game.rig.rejects = has_the_sortie;
  game.player.exchange(sortie);
  EXPECT_EQ(game.rig.work_clock(game.american, ClockAction::claim), "unavailable");
  EXPECT_THAT(opponent.exchange("claim"), HasSubstr("may be in it"));
  game.rig.rejects = nothing;
  game.rig.pass(5s);
  EXPECT_EQ(game.turn(), "2");
}

TEST(Intake, NeverLetsAMailThatWasHeldUpReplaceALaterOrder) {
  Postal game;
  game.rig.carrier.unfetchable = {next_uid(game.rig)};
  game.player.reply(sortie);
  EXPECT_THAT(game.player.exchange("hold"), HasSubstr("Your order is sealed"));
  game.rig.carrier.unfetchable.clear();
  game.rig.restart();
  game.rig.tick();
  game.rig.tick();
  EXPECT_THAT(game.player.new_mail(), ElementsAre(HasSubstr("The later one stands")));
  EXPECT_EQ(game.sealed(), "hold");
}

TEST(Intake, HoldsBackDefaultsOnlyBrieflyForAMailThatMayBeAnybodys) {
  Postal game(R"({"deadline": "5m", "strict": "on"})");
  game.rig.pass(5min - 1s);
  game.rig.carrier.unfetchable = {next_uid(game.rig)};
  game.player.reply("hold");
  game.rig.pass(5s);
  EXPECT_EQ(game.turn(), "1");
  game.rig.pass(15s);
  EXPECT_EQ(game.turn(), "2");
}

TEST(Intake, TriesAgainWhenTheGamesQueueWasFull) {
  Postal game;
  PostalGame other = game.neighbour();
  game.player.reply(sortie);
  game.player.reply("hold");
  other.player.reply("hold");
  // With its commit held back, all that follows this command has to wait.
  game.rig.referee->act(game.american, ChatRequest{.text = "wait"}, [](const Answer&) {});
  const auto commit = std::exchange(game.rig.tasks, {});
  for (std::size_t i = 0; i < limits::queued_commands; ++i)
    game.rig.referee->act(game.american, Notes{}, [](const Answer&) {});
  game.rig.post_office->read_mailbox([](bool) {});
  game.rig.settle();
  EXPECT_EQ(other.sealed(), "hold");
  game.rig.tasks = commit;
  game.rig.settle();
  game.rig.pass(5s);
  EXPECT_EQ(game.sealed(), "hold");
}

TEST(Intake, LosesNoMailHoweverLongTheDiskIsDown) {
  Postal game;
  game.player.reply(sortie);
  game.rig.disk = Rig::Disk::fails;
  game.rig.post_office->read_mailbox([](bool read) { EXPECT_FALSE(read); });
  game.rig.pass(2h);
  game.rig.disk = Rig::Disk::works;
  game.rig.pass(5s);
  EXPECT_EQ(game.sealed(), sortie);
}

TEST(Intake, TriesAPipedMailItselfButHasTheMailServerKeepIt) {
  Postal game;
  game.player.reply(sortie);
  const std::string raw = game.rig.carrier.mailbox.back();
  game.rig.carrier.mailbox.pop_back();
  const auto pipe = [&] {
    return game.rig.ask([&](const OnAnswer& reply) { game.rig.post_office->take(raw, reply); })
        .code();
  };
  game.rig.rejects = has_the_sortie;
  EXPECT_EQ(pipe(), "unavailable");
  game.rig.rejects = nothing;
  game.rig.pass(5s);
  EXPECT_EQ(game.sealed(), sortie);
  EXPECT_EQ(pipe(), "ok");
  EXPECT_THAT(game.player.new_headlines(), ElementsAre("Your order is sealed"));
}

TEST(OnAnswer, IsSortedOnAnotherThread) {
  Postal game;
  game.rig.pool_is_full = true;
  EXPECT_EQ(game.player.exchange("hold"), "");
  game.rig.pool_is_full = false;
  game.rig.pass(5s);
  EXPECT_EQ(game.sealed(), "hold");
}

TEST(OnAnswer, LeavesTheRefereeOnlySoMuchToDo) {
  Postal game;
  std::string chatter;
  std::string order = "move karrer";
  for (int i = 0; i < 1500; ++i) {
    chatter += "say hello\n";
    order += ", karrer";
  }
  EXPECT_THAT(game.player.exchange(chatter), HasSubstr("can have 20 commands"));
  EXPECT_THAT(game.player.exchange(order), HasSubstr("at most 3000 words"));
}

}  // namespace
}  // namespace sealed
