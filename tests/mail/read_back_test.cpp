#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/mail/postal.hpp"
#include "tests/support/mail_desk.hpp"

namespace sealed {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string mistyped = "mvoe all from Louisbourg to Grand Battery";
const auto is_read_back = HasSubstr("Is this what you mean?");
const auto is_sealed = HasSubstr("Your order is sealed");

TEST(AReadBack, SealsNothingUntilAYesThatMayComeAfterARestart) {
  Postal game;
  const std::string before = game.sealed();
  EXPECT_THAT(game.player.exchange(mistyped + "\nsay Here we come"),
              AllOf(is_read_back, HasSubstr("was taken to mean"), HasSubstr("Grand Battery")));
  EXPECT_EQ(game.sealed(), before);
  EXPECT_THAT(game.rig.view(game.american).text(), Not(HasSubstr("Here we come")));
  game.rig.restart();
  const std::string key = game.player.latest_key();
  EXPECT_THAT(game.player.exchange("Hi,\n\nYes please, that's right.\n\nCheers,\nBen"), is_sealed);
  EXPECT_EQ(game.sealed(), sortie);
  EXPECT_THAT(game.rig.view(game.american).text(), HasSubstr("Here we come"));
  EXPECT_THAT(game.player.exchange("yes", key), HasSubstr("no longer waits"));
}

TEST(AReadBack, IsNotSealedByAnythingShortOfAYes) {
  for (const char* answer : {"no", "Yes but not yet", "OK, let me think about it", "yes?", "Thanks",
                             "Yes. Leave Karrer behind though.", "Yes, the guns to follow",
                             "yes if he has not landed", "> yes"}) {
    Postal game;
    game.player.exchange(mistyped);
    EXPECT_THAT(game.player.exchange(answer), Not(is_sealed)) << answer;
    EXPECT_NE(game.sealed(), sortie) << answer;
  }
}

TEST(AReadBack, CanBeCorrectedOrAddedTo) {
  Postal game;
  game.player.exchange(mistyped);
  EXPECT_THAT(game.player.exchange("No, I meant White Point"), is_read_back);
  EXPECT_THAT(game.player.exchange("Yes, and break off at 30"), is_read_back);
  game.player.exchange("yes");
  EXPECT_EQ(game.sealed(), "move all from louisbourg to white-point\nbreak off at 30");
}

TEST(AChange, KeepsTheRestOfWhatWasReadBack) {
  const std::string jackson = "move jackson to harrisonburg";
  const std::string ashby = "move ashbys-cavalry to luray";
  const std::string both = jackson + '\n' + ashby;
  for (const auto& [before, text, order] : std::vector<std::array<std::string, 3>>{
           {both, "Yes, but send Dust to Luray as well.", both + "\nmove dust to luray"},
           {both, "Yes but Ashby to Staunton instead.",
            jackson + "\nmove ashbys-cavalry to staunton"},
           {both, "Jackson to Staunton, then.", ashby + "\nmove jackson to staunton"},
           {both, "Yes but\nmove Jackson to Staunton", ashby + "\nmove jackson to staunton"},
           {jackson, "Ashby to Luray too", both},
           {both, "Ashby stays put. The rest as before.", jackson},
           {"move jackson, ashbys-cavalry to luray", "Nearly. Jackson goes to Harrisonburg.",
            ashby + "\nmove jackson to harrisonburg"}}) {
    const post::Intent intent = MailDesk::at("valley-confederate").read(text, {before});
    EXPECT_EQ(intent.instructions.order, order) << text;
    EXPECT_THAT(intent.doubts, Not(testing::IsEmpty())) << text;
    EXPECT_THAT(intent.faults, testing::IsEmpty()) << text;
  }
}

TEST(AChange, IsNotWhatAWholeOrderIs) {
  const std::string jackson = "move jackson to harrisonburg";
  for (const auto& [before, text] : std::vector<std::array<std::string, 2>>{
           {"move dust to luray\nmove ewell to luray", "move Jackson to Harrisonburg"},
           {"move dust to luray", "Please send Jackson to Harrisonburg."}}) {
    const post::Intent intent = MailDesk::at("valley-confederate").read(text, {before});
    EXPECT_EQ(intent.instructions.order, jackson) << text;
    EXPECT_THAT(intent.doubts, testing::IsEmpty()) << text;
  }
}

TEST(AChange, GivesWayToAHold) {
  EXPECT_EQ(MailDesk::at("valley-confederate")
                .read("Forget all that, just hold.", {"move dust to luray\nmove ewell to luray"})
                .instructions.order,
            "hold");
}

TEST(AChange, KeepsTheLegalPartOfARefusedReply) {
  const std::string refused = sortie + "\nbreak off at 300";
  Postal game;
  EXPECT_THAT(game.player.exchange(refused), HasSubstr("was refused"));
  EXPECT_THAT(game.player.exchange("Oh, we will break off at 30 then."), is_read_back);
  EXPECT_THAT(game.player.exchange("Thanks"), AllOf(is_read_back, HasSubstr("still waits")));
  EXPECT_THAT(game.player.exchange("Aye, that's the one. Ta."), is_sealed);
  EXPECT_EQ(game.sealed(), sortie + "\nbreak off at 30");

  game.player.exchange(refused);
  EXPECT_THAT(game.player.exchange("yes"), AllOf(is_read_back, HasSubstr("as was legal")));
  EXPECT_THAT(game.player.exchange("hold"), AllOf(is_sealed, HasSubstr("This replaces all")));
}

TEST(AChange, KeepsEvenOneLegalCommandOfARefusedReply) {
  Postal game;
  EXPECT_THAT(game.player.exchange("break off at 30\nmove all from Louisbourg to Louisbourg"),
              HasSubstr("was refused"));
  EXPECT_THAT(game.player.exchange("Everyone from Louisbourg to the Grand Battery, please."),
              is_read_back);
  game.player.exchange("yes");
  EXPECT_THAT(game.sealed(), AllOf(HasSubstr(sortie), HasSubstr("break off at 30")));
}

TEST(AnApology, IsNoMessageToTheComputer) {
  EXPECT_FALSE(post::wish_in("Sorry for the delay, school run.", "The computer"));
}

TEST(AReadBack, TakesAYesOnlyInReplyToAMailThatShowedIt) {
  Postal game;
  game.player.exchange("mvoe all from Louisbourg to White Point");
  const std::string first = game.player.latest_key();
  game.player.exchange(mistyped);
  EXPECT_THAT(game.player.exchange("yes", first), AllOf(is_read_back, HasSubstr("another mail")));
  EXPECT_THAT(game.player.exchange("yes"), is_sealed);
  EXPECT_EQ(game.sealed(), sortie);
}

TEST(AReadBack, IsEndedByAnyOtherOrderAndByTheNextTurn) {
  Postal game;
  game.player.exchange(mistyped);
  game.rig.order(game.french, "hold");
  EXPECT_THAT(game.player.exchange("yes"), HasSubstr("no longer waits"));
  game.player.exchange(mistyped);
  const std::string key = game.player.latest_key();
  game.rig.order(game.american, "land flat-point");
  EXPECT_THAT(game.player.exchange("yes", key), HasSubstr("the game has moved on"));
  EXPECT_NE(game.sealed(), sortie);
}

TEST(AReadBack, IsEndedByARewind) {
  Postal game;
  game.play_a_turn();
  game.player.new_mail();
  EXPECT_THAT(game.player.exchange(mistyped), is_read_back);
  const std::string key = game.player.latest_key();
  const OfferRequest rewind{.offer = Offer::rewind};
  EXPECT_EQ(game.rig.act(game.french, rewind), "ok");
  EXPECT_EQ(game.rig.act(game.american, rewind), "ok");
  game.player.new_mail();
  EXPECT_THAT(game.player.exchange("yes"), Not(is_sealed));
  EXPECT_THAT(game.player.exchange("yes", key), Not(is_sealed));
  EXPECT_NE(game.sealed(), sortie);
}

TEST(AReadBack, IsInTheReminderWhichCanBeAnsweredInItsPlace) {
  Postal game(R"({"deadline": "1h"})");
  game.player.exchange(mistyped);
  game.rig.pass(std::chrono::minutes(50));
  EXPECT_THAT(
      game.player.new_mail(),
      testing::ElementsAre(AllOf(HasSubstr("A reminder"), HasSubstr("still waits for your yes"))));
  EXPECT_THAT(game.player.exchange("yes"), is_sealed);
  EXPECT_EQ(game.sealed(), sortie);
}

TEST(ARefusal, NamesEveryFault) {
  const post::Intent intent =
      MailDesk::at("lincolnshire-battle")
          .read("Foot 1 to A5, Horse 1 to K7, Foot 2 to B2.\nmove Horse 2 to A1");
  EXPECT_THAT(intent.faults,
              testing::ElementsAre(HasSubstr("Foot 1 cannot"), HasSubstr("Foot 2 cannot"),
                                   HasSubstr("Horse 2 cannot")));
}

TEST(ASentenceAboutTheGame, IsNeverPassedOverBesideAnOrder) {
  for (const std::string rider :
       {"The rest of the army follows on behind as fast as it can.",
        "I want the guns left behind to guard the store.", "Only if he has moved.", "Scratch that.",
        "Smith and Ewell to Luray"}) {
    const post::Intent intent =
        MailDesk::at("valley-confederate").read("move Jackson to Harrisonburg\n" + rider);
    EXPECT_FALSE(intent.doubts.empty() && intent.faults.empty()) << rider;
  }
}

TEST(WhatHasTwoMeanings, IsNotSealed) {
  const std::map<std::string, std::vector<std::string>> replies{
      {"valley-confederate",
       {"Don't move Jackson to Luray.", "Should I move Jackson to Luray?",
        "Move Jackson's division to Luray.", "Move Jackson to Luray at dawn in three turns",
        "He and Ewell will march to Luray.", "Move Jackson to Luray\nSmith too",
        "Thanks for the help.", "Ewell holds Luray", "Ewell's to Luray",
        "Move Jackson and the decoys to Luray", "Both decoys to Luray", "Ashby to the front",
        "Jackson to Luray. Jackson stays put.", "All those at Staunton",
        "Tell Benoît that he is doomed, and Jackson is for Luray", "Don't tell Benoît a thing"}},
      {"lincolnshire-battle", {"Foot 1-3 advance", "Move Horse 1 towards Dragoons 2"}},
      {"louisbourg-american-march", {"Hold Green Hill", "Hold on."}},
      {"lexington-advance", {"crawl Redcoats to the Barn", "Nobody fire at Hogon"}}};
  for (const auto& [position, texts] : replies) {
    for (const std::string& text : texts) {
      const post::Intent intent = MailDesk::at(position).read(text);
      EXPECT_TRUE(intent.instructions.empty() || !intent.doubts.empty() || !intent.faults.empty())
          << text;
    }
  }
}

TEST(CountsAndKinds, AreSealedIfTheyLeaveNoDoubt) {
  for (const auto& [position, text, order] : std::vector<std::array<std::string, 3>>{
           {"sea-war-opening", "Both frigates heave to", "heave to amazon, phoebe"},
           {"lincolnshire-battle", "All four foot regiments forward one square",
            "advance foot-1, foot-2, foot-3, foot-4 by 1"},
           {"valley-confederate", "Send the guns to Staunton",
            "move rockbridge-artillery to staunton"},
           {"valley-confederate", "Ashby to Luray, Flournoy to Luray. Both retreat on contact.",
            "move ashbys-cavalry to luray\nmove flournoys-cavalry to luray\n"
            "on contact retreat for ashbys-cavalry, flournoys-cavalry"}}) {
    const post::Intent intent = MailDesk::at(position).read(text);
    EXPECT_EQ(intent.instructions.order, order);
    EXPECT_THAT(intent.doubts, testing::IsEmpty()) << text;
  }
}

TEST(AHostileReply, IsRefusedOnceItHasHadItsShareOfWork) {
  const auto faults_in = [](const std::string& piece, int count) {
    std::string text;
    while (count-- > 0) text += piece;
    return MailDesk::at("lincolnshire-battle").read(text).faults;
  };
  EXPECT_THAT(faults_in("Foot 1, ", 900), testing::ElementsAre(HasSubstr("too much to make out")));
  EXPECT_THAT(faults_in("Hrose 1 ", 1600), testing::ElementsAre(HasSubstr("at most 3000 words")));
}

}  // namespace
}  // namespace sealed
