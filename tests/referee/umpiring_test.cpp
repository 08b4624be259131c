// An umpire and teams, with the clock and the mail worked by hand.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/match/record.hpp"
#include "referee/game/log.hpp"
#include "referee/seats/team.hpp"
#include "tests/support/correspondent.hpp"

namespace sealed {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The Valley campaign at turn 1. Emma commands Ewell's Division for the South.
struct UmpiredValley {
  explicit UmpiredValley(const std::string& options = R"({"battles": "quick", "deadline": "1h"})") {
    const Json made =
        rig.ask([&](const OnAnswer& reply) {
             rig.referee->create(
                 {"valley", "umpire", "Ursula", Opponent::invite, RawJson{options}, {}, "seed"},
                 reply);
           })
            .json();
    umpire = rig.access(text_at(made, {"token"}));
    south = accept(text_at(made, {"invites", "confederate"}), "Sam");
    north = accept(text_at(made, {"invites", "union"}), "Nora");
    for (const Access& seat : {south, north}) rig.order(seat, "hold");
    emma = recruit(south, "Emma", {"ewells-division"});
  }

  Access accept(const std::string& invite, const std::string& name) {
    const auto join = [&](const OnAnswer& reply) { rig.referee->join({invite, name}, reply); };
    return rig.access(text_at(rig.ask(join).json(), {"token"}));
  }
  Access recruit(const Access& commander, const std::string& name,
                 std::vector<std::string> groups = {}) {
    const auto invite = [&](const OnAnswer& reply) {
      rig.referee->act(commander, TeamRequest{{}, groups}, reply);
    };
    return accept(text_at(rig.ask(invite).json(), {"invite"}), name);
  }
  std::string rule(const std::string& text) { return rig.act(umpire, RulingRequest{{}, text}); }
  std::string at(const Access& seat, std::initializer_list<std::string_view> path) {
    return text_at(rig.view(seat), path);
  }
  std::string deadline() { return at(north, {"clocks", "confederate", "deadline"}); }

  Rig rig;
  Access umpire, south, north, emma;
};

class UmpireAndTeams : public testing::Test, protected UmpiredValley {
 protected:
  std::string dispatch_for(Correspondent& reader) {
    reader.reply("status");
    rig.pass(1min);
    return reader.new_mail().back();
  }
};

TEST_F(UmpireAndTeams, TheUmpireWorksTheClocks) {
  EXPECT_EQ(rig.act(umpire, ClockRequest{{}, ClockAction::give_time, {}, "Confederate"}), "ok");
  EXPECT_EQ(deadline(), timestamp(rig.clock + 2h));
  EXPECT_EQ(at(north, {"clocks", "union", "deadline"}), timestamp(rig.clock + 1h));
  EXPECT_EQ(rig.act(umpire, OfferRequest{.offer = Offer::pause}), "ok");
  rig.pass(5h);
  EXPECT_EQ(rig.work_clock(north, ClockAction::resume), "forbidden");
  EXPECT_EQ(rig.work_clock(umpire, ClockAction::resume), "ok");
  EXPECT_EQ(deadline(), timestamp(rig.clock + 1h));
}

TEST_F(UmpireAndTeams, NoClockRunsAgainstAnEmptySeat) {
  const auto hand_over = [&](const OnAnswer& reply) {
    rig.referee->act(umpire, HandOverRequest{{}, "confederate"}, reply);
  };
  const std::string invite = text_at(rig.ask(hand_over).json(), {"invite"});
  rig.pass(5h);
  EXPECT_EQ(deadline(), "null");
  accept(invite, "Nadia");
  EXPECT_EQ(deadline(), timestamp(rig.clock + 1h));
  EXPECT_EQ(rig.order(emma, "hold"), "ok");
}

TEST_F(UmpireAndTeams, AReturnedOrderComesWithTimeToGiveAnother) {
  rig.order(emma, "move Ewell to Luray");
  rig.order(south, "hold");
  rig.pass(59min);
  rule("remove Ewell");
  EXPECT_EQ(at(emma, {"awaited"}), "true");
  EXPECT_EQ(deadline(), timestamp(rig.clock + 61min));
}

TEST(StrictTeams, KeepThePartsThatWereSealedInTime) {
  UmpiredValley game(R"({"deadline": "1h", "strict": "on"})");
  game.rig.order(game.emma, "move Ewell to Luray");
  game.rig.order(game.north, "hold");
  game.rig.pass(1h);
  game.rig.act(game.north, ResignRequest{});
  const auto record = verify_record(game.rig.record(game.north).text(), catalogue());
  EXPECT_EQ(record->events.at(2).orders.at("confederate"), "move ewell to luray");
}

TEST_F(UmpireAndTeams, WhatIsHiddenFromASideSendsItNoMailAndLeavesItsKeysGood) {
  Correspondent nora(rig, north, "nora@club.test");
  nora.new_mail();
  const std::string key = nora.latest_key();
  ASSERT_EQ(rule("set Trimble's Brigade to 1"), "ok");
  rig.act(umpire, ChatRequest{{}, "Psst", "confederate"});
  rig.act(emma, ChatRequest{{}, "North?", "team"});
  rig.order(emma, "hold");
  rig.pass(10min);
  EXPECT_THAT(nora.new_mail(), IsEmpty());
  EXPECT_THAT(nora.exchange("hold", key), HasSubstr("Your order is sealed"));
}

TEST_F(UmpireAndTeams, ARewindEndsEveryKey) {
  Correspondent nora(rig, north, "nora@club.test");
  const std::string key = nora.latest_key();
  for (const Access& seat : {emma, south, north}) rig.order(seat, "hold");
  rig.act(umpire, RewindRequest{});
  nora.new_mail();
  EXPECT_THAT(nora.exchange("hold", key), HasSubstr("You answered an earlier mail"));
}

TEST_F(UmpireAndTeams, TheUmpireCanWorkByMail) {
  Correspondent ursula(rig, umpire, "ursula@club.test");
  EXPECT_THAT(dispatch_for(ursula), testing::AllOf(HasSubstr("Waiting for Sam and Nora"),
                                                   HasSubstr("Stonewall"), HasSubstr("Banks")));
  EXPECT_THAT(
      ursula.exchange(
          "Hello,\n\nput Ewell at Luray\naward 2 to Union\nadd infantry of 5 to Union at "
          "Winchester called Home Guard\n\nsay to the Union side: Look east\n\nThanks,\nUrsula"),
      testing::AllOf(HasSubstr("The umpire puts Ewell at Luray"), HasSubstr("Home Guard (5")));
  EXPECT_THAT(at(north, {"log"}), HasSubstr("Ursula, to the Union side: Look east"));
  EXPECT_THAT(at(south, {"log"}), Not(HasSubstr("Look east")));
  EXPECT_THAT(ursula.exchange("say to Onion: secret"), HasSubstr("not clear whom"));
  EXPECT_THAT(ursula.exchange("play default"), HasSubstr("default order played"));
  EXPECT_EQ(at(north, {"board", "turn"}), "2");
  ursula.new_mail();
  EXPECT_THAT(ursula.exchange("Please rewind 2 turns"), HasSubstr("takes back the last 2 reveals"));
  EXPECT_EQ(at(north, {"board", "stage"}), "deployment");
}

TEST_F(UmpireAndTeams, ATeamCanPlayByMail) {
  Correspondent by_emma(rig, emma, "emma@club.test");
  Correspondent by_sam(rig, south, "sam@club.test");
  EXPECT_THAT(dispatch_for(by_sam), HasSubstr("Emma (Ewell’s Division), has yet to seal"));
  by_emma.new_mail();
  EXPECT_THAT(by_emma.exchange("move Jackson to Luray"), HasSubstr("A teammate commands Jackson"));
  for (const char* line : {"say team only: one", "Tell the team two", "team: three",
                           "say to my team, four", "tell the umpire: five"})
    by_emma.exchange(line);
  for (const char* line :
       {"say to teem: six", "say team, six", "say privately six", "say Zed in private: six"})
    EXPECT_THAT(by_emma.exchange(line), HasSubstr("not clear whom")) << line;
  for (const char* heard : {"team: one", "team: two", "team: three", "team: four"})
    EXPECT_THAT(at(south, {"log"}), HasSubstr(std::string("Emma, to the ") + heard));
  EXPECT_THAT(at(emma, {"log"}), HasSubstr("Emma, to the umpire: five"));
  EXPECT_THAT(at(south, {"log"}), Not(HasSubstr("five")));
  EXPECT_THAT(at(north, {"log"}), Not(HasSubstr("Emma")));
  by_sam.new_mail();
  EXPECT_THAT(by_sam.exchange("move Jackson to Luray"), HasSubstr("Your order is sealed"));
  EXPECT_EQ(at(north, {"sealed_by"}), "[]");
  by_sam.exchange("Seal for the absent.");
  EXPECT_EQ(at(north, {"sealed_by"}), R"(["confederate"])");
  EXPECT_EQ(at(south, {"sealed"}), "move jackson to luray");
}

TEST_F(UmpireAndTeams, AMailedOrderSaysFirstThatItWouldReplaceATeammates) {
  Correspondent ned(rig, recruit(north, "Ned"), "ned@club.test");
  ned.new_mail();
  rig.order(north, "move Banks to Winchester");
  EXPECT_THAT(ned.exchange("hold"), HasSubstr("Nora has sealed an order since"));
  EXPECT_EQ(at(north, {"sealed"}), "move banks to winchester");
  ned.exchange("hold");
  EXPECT_EQ(at(north, {"sealer"}), "Ned");
}

/// Everybody does anything at any time.
class Melee : UmpiredValley {
 public:
  explicit Melee(int seed)
      : UmpiredValley(seed % 2 == 0 ? R"({"battles": "quick"})" : "{}"),
        random_(derive_key({"melee", std::to_string(seed)})) {
    members_.push_back(recruit(south, "Val", {"valley-division"}));
    members_.push_back(recruit(north, "Bea", {"bankss-command"}));
    members_.push_back(recruit(north, "Ned"));
  }

  void play(int moves) {
    for (int move = 0; move < moves && at(umpire, {"status"}) == "playing"; ++move) {
      if (random_.chance(70)) {
        give_an_order();
      } else {
        meddle();
      }
      ASSERT_NE(at(umpire, {"status"}), "suspended") << move;
      for (const Json& side : rig.view(umpire).find("waiting_for").value().items()) {
        const auto is_awaited = [&](const Access& seat) {
          return at(seat, {"side"}) == side.string() && at(seat, {"awaited"}) == "true";
        };
        ASSERT_TRUE(std::ranges::any_of(players(), is_awaited)) << move;
      }
    }
    const std::string seen = rig.view(umpire).text();
    rig.restart();
    EXPECT_EQ(rig.view(umpire).text(), seen);
    rig.act(north, ResignRequest{});
    const auto record = verify_record(rig.record(north).text(), catalogue());
    EXPECT_TRUE(record) << record.error();
  }

 private:
  std::vector<Access> players() const {
    std::vector all = members_;
    all.insert(all.end(), {south, north});
    return all;
  }

  void give_an_order() {
    const Access seat = random_.pick(players());
    if (at(seat, {"prompt"}) == "null") return;
    const Awaited advice =
        rig.ask([&](const OnAnswer& reply) { rig.referee->suggestion(seat, reply); });
    ASSERT_EQ(advice.code(), "ok");
    EXPECT_EQ(rig.order(seat, text_at(advice.json(), {"text"})), "ok");
  }

  void meddle() {
    const Access member = random_.pick(members_);
    const std::string counter = random_.pick(std::array{
        "Ewell", "Jackson", "Stonewall Brigade", "Banks", "Ewell’s Division", "Gordon’s Brigade"});
    switch (random_.below(8)) {
      case 0: rule("remove " + counter); break;
      case 1:
        rule(fmt::format("put {} at {}", counter,
                         random_.pick(std::array{"Luray", "New Market", "Strasburg"})));
        break;
      case 2: rig.act(umpire, RewindRequest{{}, random_.between(1, 2)}); break;
      case 3: rig.act(umpire, ClockRequest{{}, ClockAction::play_default, {}, "union"}); break;
      case 4: rig.restart(); break;
      case 5:
        if (at(member, {"prompt"}) != "null")
          rig.act(member, UnsealRequest{random_text(), std::stoi(at(member, {"prompt", "step"}))});
        break;
      default: regroup_somebody(member);
    }
  }

  void regroup_somebody(const Access& member) {
    const Access commander = at(member, {"side"}) == "union" ? north : south;
    std::vector<std::string> groups;
    for (const Json& each : rig.view(member).find("formations").value().items()) {
      if (random_.chance(40)) groups.push_back(text_at(each, {"id"}));
    }
    const auto change = [&](Draft& draft) {
      return in_json(regroup(draft, commander.seat, member.seat, {{}, groups}));
    };
    const auto sides_sealed = [&] { return at(umpire, {"sealed_by"}) + at(umpire, {"board"}); };
    const std::string before = sides_sealed();
    rig.ask([&](const OnAnswer& reply) {
      rig.referee->command(commander, Power::command, change, reply);
    });
    EXPECT_EQ(sides_sealed(), before);
  }

  Random random_;
  std::vector<Access> members_{emma};
};

TEST(UmpireAndTeamsAtRandom, AlwaysAwaitSomebodyAndLeaveATrueRecord) {
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    Melee(seed).play(150);
  }
}

}  // namespace
}  // namespace sealed
