#include <gmock/gmock.h>

#include "post/basics/keys.hpp"
#include "tests/mail/postal.hpp"

namespace sealed {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Resigning, IsAtOnceForTheOneWordAmongCourtesies) {
  Rig rig;
  int count = 0;
  for (const char* text :
       {"resign", "RESIGN.", "Dear umpire,\n\nResign\n\nBest regards,\nBen Dupont\nb@club.test",
        "Hi,\nresign\nCheers, Ben", "resign\nBenoît", "resign\n\nSent from my iPhone",
        "resign\n-- \nBen, who never gives up", "> Your choices\n> hold\n\nresign",
        "resign\nOn Fri, 25 Dec 2026 at 09:41, Sealed Orders <\numpire@games.test> wrote:\n> hold",
        "resign\n\n-----Original Message-----\n[Sealed Orders] Turn 1\nhold"}) {
    PostalGame game(rig, "{}", std::to_string(++count) + "@club.test");
    EXPECT_THAT(game.player.exchange(text), HasSubstr("resigns")) << text;
    EXPECT_EQ(game.status(), "over") << text;
  }
}

TEST(Resigning, InAnyOtherWordsAsksFirst) {
  Postal game;
  const std::string talk = "say that was the finest landing I have ever seen, and you should now";
  for (const std::string& text : std::vector<std::string>{
           "Please resign.",
           "I resign",
           "I want to resign",
           "resign?",
           "resign\nresign",
           "say You cannot win.\nPlease resign.",
           "say You cannot win.\n\nresign",
           talk + "\nresign",
           "hold\nresign",
           "resign\nstatus",
           "You should\nresign",
           "Hi, why not\nresign",
           "Best\nresign",
           "resign\nNo, only joking",
           "resign\nThanks but no",
           "resign\nCheers\nOnly joking",
           "resign\n-- \nPS only joking",
           "resign\n:)",
           "By 10:30 you will\nresign",
           "resign\nby 10:30, or else\nOn 25 Dec 2026, Sealed Orders wrote:\n> hold"}) {
    EXPECT_THAT(game.player.exchange(text), HasSubstr("You have not resigned")) << text;
    ASSERT_EQ(game.status(), "playing") << text;
  }
  EXPECT_THAT(game.player.exchange("resign"), HasSubstr("resigns"));
}

TEST(Resigning, IsAskedAboutAgainIfTheAnswerIsOnlyYes) {
  Postal game;
  EXPECT_THAT(game.player.exchange("yes"), Not(HasSubstr("not resigned")));
  game.player.exchange("I resign");
  EXPECT_THAT(game.player.exchange("yes"), HasSubstr("You have not resigned"));
  EXPECT_EQ(game.status(), "playing");
}

TEST(Resigning, LeavesTheRestOfTheReplyToBeDone) {
  Postal game;
  EXPECT_THAT(game.player.exchange("hold\nsay You cannot win.\nPlease resign."),
              AllOf(HasSubstr("Your order is sealed"), HasSubstr("Benoît: You cannot win."),
                    HasSubstr("You have not resigned")));
  EXPECT_THAT(game.player.exchange("say You may as well resign"), Not(HasSubstr("not resigned")));
}

TEST(Resigning, CanBeConfirmedThoughTheOrderBesideItEndedTheTurn) {
  Postal game;
  game.rig.order(game.american, "land flat-point");
  const std::size_t receipt = game.rig.carrier.sent.size();
  game.player.exchange("hold\nresign");
  ASSERT_EQ(game.turn(), "2");
  const std::string key = post::keys_in(game.rig.carrier.sent.at(receipt).text).front();
  EXPECT_THAT(game.player.exchange("hold", key), HasSubstr("the game has moved on"));
  EXPECT_THAT(game.player.exchange("resign", key), HasSubstr("resigns"));
}

TEST(OnAnswer, ThatSignsOffWithChatSoonSaysNothingToTheOpponent) {
  Postal game;
  EXPECT_THAT(game.player.exchange("hold\n\nChat soon,\nBen"), HasSubstr("Your order is sealed"));
  EXPECT_THAT(game.rig.view(game.american).text(), Not(HasSubstr("Benoît: soon")));
  EXPECT_THAT(game.player.exchange("chat: soon enough"), HasSubstr("Benoît: soon enough"));
  EXPECT_THAT(game.player.exchange("chat well played"), HasSubstr("Benoît: well played"));
}

}  // namespace
}  // namespace sealed
