#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/mail/postal.hpp"

namespace sealed {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The American plays by mail, and has his army at Flat Point on turn 2.
struct Ashore {
  explicit Ashore(const std::string& options = "{}")
      : seats(rig.start_game("louisbourg", options)) {
    rig.order(french, "hold");
    rig.order(french, "hold");
    player.new_mail();
    player.exchange("land flat point");
  }

  std::string sealed() { return text_at(rig.view(american), {"sealed"}); }

  Rig rig;
  BySide<Access> seats;
  Access american = seats[Side::first];
  Access french = seats[Side::second];
  Correspondent player{rig, american};
};

const std::string to_the_hill = "move vaughan, hale from flat-point to green-hill";

TEST(AnOrdinaryReply, HasItsOrderSealedAndItsTalkQuoted) {
  Ashore game;
  for (const std::string talk :
       {"And good luck to you.", "Would have sent this sooner but the kids were ill.",
        "More next week.", "Sorry for the delay, I was on holiday.", "Richmond Wargames Society",
        "Tom Baker | Land Agent | Holt & Green Ltd",
        "We accept no liability for any claim arising from it."}) {
    EXPECT_THAT(game.player.exchange("move Vaughan and Hale to Green Hill\n" + talk),
                AllOf(HasSubstr("Your order is sealed"), HasSubstr(quoted_extract(talk)),
                      HasSubstr(to_the_hill)));
  }
  for (const std::string doubtful :
       {"mvoe Hale to Green Hill", "break of at 30", "PS what a mess at the Barachois!"})
    EXPECT_THAT(game.player.exchange("hold\n" + doubtful), HasSubstr("Is this what you mean?"));
  EXPECT_EQ(game.sealed(), to_the_hill);
}

TEST(AnOrdinaryReply, IsUnderstoodAsPeopleWriteIt) {
  Ashore game;
  for (const char* text :
       {"→ move Vaughan and Hale from Flat Point to Green Hill",
        "Please move Vaughan and Hale to Green Hill", "I move Vaughan and Hale to Green Hill",
        "1. move Vaughan and Hale to Green Hill", "Vaughan, Hale: Flat Point -> Green Hill",
        "move Vaugh. and Hale to Green Hill", "move Vaughan with Hale's regiment to Green Hill",
        "- Vaughan and Hale’s (12) will march to Green Hill, thanks",
        "I’d like to move Vaughan & Hale to Green Hill please"}) {
    game.player.exchange("hold");
    EXPECT_THAT(game.player.exchange(text), HasSubstr("Your order is sealed")) << text;
    EXPECT_EQ(game.sealed(), to_the_hill) << text;
  }
  game.player.exchange("move all except Titcomb to Green Hill");
  EXPECT_THAT(game.sealed(), AllOf(HasSubstr("move pepperrell, vaughan, waldo"),
                                   HasSubstr("decoy-2 from"), Not(HasSubstr("titcomb"))));
  game.player.exchange("move Pepp., N.H. and Conn. to Green Hill");
  EXPECT_THAT(game.sealed(), HasSubstr("move pepperrell, connecticut, new-hampshire from"));
}

TEST(AnOrdinaryReply, CanAskForAHolidayOrForHelp) {
  Ashore game(R"({"deadline": "1d"})");
  EXPECT_THAT(game.player.exchange("holiday two days"), HasSubstr("takes 2 days of holiday"));
  EXPECT_THAT(game.player.exchange("Holiday for a week, please"),
              HasSubstr("takes 7 days of holiday"));
  EXPECT_THAT(game.player.exchange("help"),
              AllOf(HasSubstr("How to play by mail"), HasSubstr("→ move "),
                    HasSubstr("#/rules/louisbourg/2")));
}

TEST(AnOrdinaryReply, IsNotReadWithWhatIsLeftOfOurOwnMail) {
  Ashore game;
  EXPECT_THAT(game.player.exchange("Thanks\n\n→ hold\n\nIts key: " + game.player.latest_key()),
              HasSubstr("our own mail has come back"));
}

TEST(AnOrdinaryReply, CanAcceptARematch) {
  Postal game;
  EXPECT_THAT(game.player.exchange("resign"), HasSubstr("resigns"));
  EXPECT_THAT(game.player.exchange("rematch"), HasSubstr("has offered no rematch"));
  game.rig.ask([&](const OnAnswer& reply) { game.rig.referee->rematch(game.american, {}, reply); });
  EXPECT_THAT(game.player.new_headlines(), testing::ElementsAre(HasSubstr("offers a rematch")));
  EXPECT_THAT(game.player.exchange("Rematch!"), HasSubstr("accepts a rematch"));
  EXPECT_THAT(game.rig.carrier.sent.back().text, HasSubstr("American against"));
}

TEST(AHoliday, CannotBeTakenOnceTheGameCanBeClaimed) {
  Postal game(R"({"deadline": "1m"})");
  game.rig.order(game.american, "land flat-point");
  game.rig.pass(std::chrono::minutes(3));
  game.player.new_mail();
  EXPECT_THAT(game.player.exchange("holiday 14"), HasSubstr("too late for a holiday"));
  EXPECT_EQ(text_at(game.rig.view(game.american), {"clocks", "french", "forfeit", "open"}), "true");
}

}  // namespace
}  // namespace sealed
