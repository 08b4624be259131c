#include "engine/rules/tabletop.hpp"

#include <gmock/gmock.h>

#include "engine/orders/forms.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

TabletopBattle ford(WithNobodyLeft with_nobody_left = WithNobodyLeft::undecided) {
  return {.sides = {{{{"red", "Red", ""}, {"blue", "Blue", ""}}}},
          .units = {{"guards", "Guards", Side::first, 4}, {"hussars", "Hussars", Side::second, 2}},
          .with_nobody_left = with_nobody_left};
}

Command winner(const char* side) { return {"winner", {{"side", naming(side)}}}; }
Command losses(const char* unit, int figures) {
  return {"losses", {{"unit", naming(unit)}, {"figures", {.number = figures}}}};
}

std::string refusal_of(const Commands& commands, const TabletopBattle& battle = ford()) {
  const auto result = check_result(battle, commands);
  return result ? "accepted" : result.error().reason;
}

TEST(TabletopResult, HasOneVerdictAndEachUnitsLossesOnce) {
  const auto result =
      check_result(ford(), {losses("guards", 0), winner("blue"), losses("hussars", 1)});
  EXPECT_EQ(result->winner, Side::second);
  EXPECT_THAT(result->losses, testing::ElementsAre(testing::Pair("hussars", 1)));
  EXPECT_THAT(refusal_of({winner("red"), {"undecided"}}), HasSubstr("only one way"));
  EXPECT_THAT(refusal_of({losses("guards", 1)}), HasSubstr("with “winner” or “undecided”"));
  EXPECT_THAT(refusal_of({winner("red"), losses("guards", 0), losses("guards", 1)}),
              HasSubstr("Guards is given twice"));
  EXPECT_EQ(refusal_of({winner("red"), losses("hussars", 3)}),
            "Hussars can have lost from 0 to 2.");
}

TEST(TabletopResult, IsLostByTheOnlySideWithNobodyLeft) {
  EXPECT_EQ(refusal_of({winner("red"), losses("hussars", 2)}), "accepted");
  for (const Command& verdict : {winner("blue"), Command{"undecided"}})
    EXPECT_THAT(refusal_of({verdict, losses("hussars", 2)}),
                HasSubstr("Blue side has nobody left"));
}

TEST(TabletopResult, WithNobodyLeftAtAllIsAsTheGameAllows) {
  const auto allows = [](WithNobodyLeft rule, const Command& verdict) {
    return refusal_of({verdict, losses("guards", 4), losses("hussars", 2)}, ford(rule)) ==
           "accepted";
  };
  EXPECT_FALSE(allows(WithNobodyLeft::none, {"undecided"}));
  EXPECT_TRUE(allows(WithNobodyLeft::undecided, {"undecided"}));
  EXPECT_FALSE(allows(WithNobodyLeft::undecided, winner("red")));
  EXPECT_TRUE(allows(WithNobodyLeft::any, winner("red")));
}

}  // namespace
}  // namespace sealed
