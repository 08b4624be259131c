// A game can have more seats than sides.

#include <gmock/gmock.h>

#include "tests/support/correspondent.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

class Seats : public testing::Test {
 protected:
  Access seated(Role role, std::optional<int> side, const std::string& name) {
    std::string token;
    const auto sit_down = [&](Draft& draft) {
      const Seat& seat = draft.game.add_seat(
          {.game = {}, .role = role, .side = side, .name = name, .entropy = {}, .claim = {}});
      token = draft.issue(TokenKind::seat, seat.seat);
      return acknowledge();
    };
    rig.ask([&](const OnAnswer& reply) {
      rig.referee->command(french, Power::command, sit_down, reply);
    });
    rig.restart();
    return rig.access(token);
  }

  std::string notes_of(const Access& seat) {
    return text_at(rig.ask([&](const OnAnswer& reply) { rig.referee->notes(seat, reply); }).json(),
                   {"text"});
  }

  Rig rig;
  BySide<Access> commanders = rig.start_game();
  Access american = commanders[Side::first];
  Access french = commanders[Side::second];
  Access aide = seated(Role::member, column_for(Side::second), "Céleste");
};

TEST_F(Seats, AreNumberedAsTheyAreTakenAndThenByEachSideApart) {
  const Access founder = rig.create({"louisbourg", "french", "Anne", Opponent::computer});
  EXPECT_EQ(founder.seat, SeatId{0});
  EXPECT_EQ(text_at(rig.view(founder), {"side"}), "french");
  EXPECT_EQ(aide.seat, SeatId{11});
}

TEST_F(Seats, OfOneSideShareItsOrdersItsFogAndItsLog) {
  ASSERT_EQ(rig.order(aide, "deploy karrer at green-hill"), "ok");
  ASSERT_EQ(rig.order(aide, "hold"), "ok");
  for (const char* part : {"side", "board", "sealed", "prompt", "log", "players"})
    EXPECT_EQ(text_at(rig.view(aide), {part}), text_at(rig.view(french), {part})) << part;
  EXPECT_EQ(text_at(rig.view(french), {"sealed"}), "hold");
  EXPECT_EQ(text_at(rig.view(aide), {"role"}), "member");
  EXPECT_THAT(text_at(rig.view(american), {"board"}), testing::Not(HasSubstr("karrer")));
}

TEST_F(Seats, HaveTheirOwnNotesReceiptsAndNames) {
  rig.act(aide, Notes{"Mine"});
  EXPECT_EQ(notes_of(aide), "Mine");
  EXPECT_EQ(notes_of(french), "");
  EXPECT_EQ(rig.act(french, ChatRequest{"1", "Bonjour"}), "ok");
  EXPECT_EQ(rig.act(aide, ChatRequest{"1", "Salut"}), "ok");
  EXPECT_THAT(text_at(rig.view(american), {"log"}), HasSubstr("Céleste: Salut"));
}

TEST_F(Seats, HaveTheirOwnMailWhichNoOtherSeatIsShown) {
  const auto screen = rig.watch(french);
  const auto own_screen = rig.watch(aide);
  const std::size_t shown = screen->views.size();
  Correspondent by_post(rig, aide, "celeste@club.test");
  EXPECT_THAT(own_screen->views.back(), HasSubstr("celeste@club.test"));
  EXPECT_EQ(screen->views.size(), shown);
  EXPECT_THAT(by_post.exchange("resign"), HasSubstr("Only your side's commander"));
  by_post.exchange("deploy karrer at green-hill");
  EXPECT_THAT(text_at(rig.view(french), {"board"}), HasSubstr(R"("counters":["karrer"])"));
}

TEST_F(Seats, HaveTheirOwnLinks) {
  const auto replace = [&](const OnAnswer& reply) { rig.referee->replace_link(aide, {}, reply); };
  const Access renewed = rig.access(text_at(rig.ask(replace).json(), {"token"}));
  EXPECT_EQ(rig.act(aide, Notes{""}), "unauthorized");
  EXPECT_EQ(rig.act(renewed, Notes{""}), "ok");
  EXPECT_EQ(rig.act(french, Notes{""}), "ok");
}

TEST_F(Seats, DoOnlyWhatTheirRolesAllow) {
  const Access umpire = seated(Role::umpire, std::nullopt, "Dunstan");
  const Access spectator = seated(Role::spectator, std::nullopt, "Edith");
  const auto answers = [&](const Access& seat) {
    return std::vector{rig.act(seat, Notes{""}), rig.act(seat, UnsealRequest{"u", 1}),
                       rig.act(seat, OfferRequest{})};
  };
  using testing::ElementsAre;
  EXPECT_THAT(answers(spectator), ElementsAre("forbidden", "forbidden", "forbidden"));
  EXPECT_THAT(answers(umpire), ElementsAre("ok", "forbidden", "forbidden"));
  EXPECT_THAT(answers(aide), ElementsAre("ok", "ok", "forbidden"));
  EXPECT_THAT(answers(french), ElementsAre("ok", "ok", "ok"));
  rig.order(french, "deploy karrer at green-hill");
  EXPECT_THAT(text_at(rig.view(umpire), {"board"}), HasSubstr("karrer"));
  EXPECT_THAT(text_at(rig.view(spectator), {"board"}), testing::Not(HasSubstr("karrer")));
}

}  // namespace
}  // namespace sealed
