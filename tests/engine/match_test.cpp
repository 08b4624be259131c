#include <gmock/gmock.h>

#include "base/json_writer.hpp"
#include "cli/catalogue.hpp"
#include "engine/computer/players.hpp"
#include "engine/match/record.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

constexpr Side american = Side::first;
constexpr Side french = Side::second;

class MatchTest : public testing::Test {
 protected:
  void keep(const Progress& progress) {
    if (progress.event) events.push_back(*progress.event);
  }
  void give(Side side, std::string_view text) { keep(seal_text(match, chief_of(side), text)); }

  void reach_a_battle() {
    give(french, "deploy karrer, marines-1 at flat-point; on contact stand");
    give(french, "hold");
    give(american, "land flat-point");
    ASSERT_TRUE(match.at_table());
  }

  Record record() const {
    Record draft;
    draft.options = options;
    draft.players = {{"american", {"A", false, "a"}}, {"french", {"F", false, "f"}}};
    draft.secret = "secret";
    draft.events = events;
    return signed_record(draft, ruleset, derive_key({"key"}));
  }

  const Ruleset& ruleset = **catalogue().find("louisbourg");
  Options options = *settle_options(ruleset.info().options, {{"battles", "tabletop"}});
  std::shared_ptr<const DiceBox> dice = seeded_dice(dice_seed("secret", "a", "f"));
  Progress start;
  Match match = Match::begin(ruleset, options, dice, start);
  std::vector<Event> events{start.event.value()};
};

TEST_F(MatchTest, TheRulesSeeNoOrderUntilAllAreSealed) {
  give(french, "hold");
  const std::string before = match.position().save();
  give(american, "land flat-point");
  give(american, "land white-point");
  EXPECT_EQ(match.position().save(), before);
  EXPECT_EQ(match.step(chief_of(american)), 1);
  give(french, "hold");
  EXPECT_EQ(events.back().orders.at("american"), "land white-point");
  EXPECT_EQ(match.step(chief_of(american)), 2);
  EXPECT_EQ(match.step(chief_of(french)), 3);
}

TEST_F(MatchTest, AnUnsealedOrderIsAwaitedAgain) {
  give(french, "hold");
  give(american, "land flat-point");
  match.unseal(chief_of(american));
  give(french, "hold");
  EXPECT_TRUE(match.waits_for(chief_of(american)));
  EXPECT_EQ(match.position().turn(), 1);
}

TEST_F(MatchTest, AResultCountsOnlyWhenBothHaveAgreedToTheSameSummary) {
  reach_a_battle();
  give(american, "winner american; losses karrer 2");
  EXPECT_FALSE(match.asks(chief_of(american)));
  give(french, "winner american; losses karrer 1");
  EXPECT_TRUE(match.at_table());
  match = Match::load(ruleset, dice, match.save());
  give(american, "losses marines-1 0; losses Karrer 1; winner American");
  EXPECT_FALSE(match.at_table());
}

TEST_F(MatchTest, AResultCanBeMendedUntilTheNextReveal) {
  reach_a_battle();
  const std::string at_the_table = match.position().save();
  give(american, "winner american; losses karrer 3");
  give(french, "confirm");
  give(french, "retreat to green-hill");
  give(american, "hold");
  const int step = match.step(chief_of(american));
  ASSERT_TRUE(match.can_mend());
  keep(match.mend());
  EXPECT_EQ(match.position().save(), at_the_table);
  EXPECT_EQ(match.sealed(chief_of(american)), nullptr);
  EXPECT_GT(match.step(chief_of(american)), step);

  give(french, "winner american; losses karrer 3; losses marines-1 5");
  give(american, "confirm");
  give(american, "hold");
  give(french, "hold");
  EXPECT_FALSE(match.can_mend());
  EXPECT_EQ(
      replay({ruleset.shared_from_this(), options, dice_seed("secret", "a", "f"), events}).save(),
      match.save());
}

TEST_F(MatchTest, MendingDoesNotBuyFreshDice) {
  reach_a_battle();
  const auto roll_it = [&] {
    give(american, "quick battle");
    return to_json(seal_text(match, chief_of(french), "confirm").report.rolls);
  };
  const std::string first = roll_it();
  match.mend();
  EXPECT_EQ(roll_it(), first);
}

class RecordTest : public MatchTest {
 protected:
  void SetUp() override {
    reach_a_battle();
    give(american, "quick battle");
    give(french, "confirm");
    keep(match.resign(french));
    forged = record();
  }

  std::string verdict() const {
    const auto checked = verify_record(to_json(forged), catalogue());
    return checked ? "true" : checked.error();
  }

  Record forged;
};

TEST_F(RecordTest, AsItWasSignedItIsTrue) { EXPECT_EQ(verdict(), "true"); }

TEST_F(RecordTest, AChangedSecretBreaksTheCommitment) {
  forged.secret = "other";
  EXPECT_THAT(verdict(), HasSubstr("not the one that the commitment was made to"));
  forged.commitment = commitment_to("other");
  EXPECT_THAT(verdict(), HasSubstr("Event 3: Roll"));
}

TEST_F(RecordTest, AChangedRollIsNamed) {
  Roll& roll = forged.events.at(2).rolls.at(1);
  roll.result = roll.result % 10 + 1;
  EXPECT_THAT(verdict(), HasSubstr("Event 3: Roll 2 is recorded as"));
}

TEST_F(RecordTest, AnIllegalOrderIsNamed) {
  forged.events.at(2).orders["american"] = "land barachois";
  EXPECT_THAT(verdict(), HasSubstr("Event 3: The american order is illegal"));
}

TEST_F(RecordTest, ALegalChangeThatAltersNoRollBreaksTheSignature) {
  forged.events.at(1).orders["french"] += "\ndeploy decoy-1 at lighthouse-point";
  EXPECT_THAT(verdict(), HasSubstr("The signature does not hold"));
}

TEST_F(RecordTest, AChangedOutcomeIsNamed) {
  forged.outcome.winner = "french";
  EXPECT_THAT(verdict(), HasSubstr("recorded as a win for french"));
}

TEST_F(RecordTest, ARecordThatIsCutShortOrRunsOnIsFalse) {
  forged.events.push_back(forged.events.back());
  EXPECT_THAT(verdict(), HasSubstr("already over"));
  forged.events.resize(3);
  EXPECT_THAT(verdict(), HasSubstr("stop before the game is over"));
}

}  // namespace
}  // namespace sealed
