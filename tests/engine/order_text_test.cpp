#include "engine/orders/order_text.hpp"

#include <gmock/gmock.h>

namespace sealed {
namespace {

using testing::HasSubstr;

std::string read(const std::string& text) {
  static const Glossary glossary({{"move", "", "", {"march"}},
                                  {"fire", "", ""},
                                  {"go", "", ""},
                                  {"hold", "", ""},
                                  {"break off", "", ""},
                                  {"dig", "", ""}},
                                 {{"place", "green-hill", "Green Hill"},
                                  {"place", "flat-point", "Flat Point"},
                                  {"place", "white-point", "White Point"},
                                  {"place", "ile-royale", "Île Royale"},
                                  {"unit", "d-ailleboust", "D’Ailleboust"},
                                  {"unit", "marines-1", "Marines 1"},
                                  {"unit", "marines-2", "Marines 2"},
                                  {"unit", "hale", "Hale’s"}});
  const Field units{.name = "units",
                    .kind = FieldKind::several_of,
                    .of = "unit",
                    .options = {"d-ailleboust", "marines-1", "marines-2"}};
  const Prompt prompt{
      .title = "Test",
      .choices =
          {{"move",
            {units,
             {.name = "from", .lead = "from", .of = "place", .options = {"flat-point"}},
             {.name = "to", .lead = "to", .of = "place", .options = {"green-hill", "ile-royale"}}}},
           {"fire",
            {{.name = "target", .kind = FieldKind::square, .lead = "at", .options = {"c4", "c10"}}},
            true},
           {"go",
            {{.name = "to",
              .kind = FieldKind::point,
              .lead = "to",
              .of = "place",
              .options = {"green-hill"},
              .extent = Point{1800, 1200}}},
            true},
           {"hold"},
           {"break off",
            {{.name = "percent", .kind = FieldKind::number, .lead = "at", .min = 1, .max = 100}},
            false,
            true}},
      .withheld = {{"dig", "You have no spade."}}};
  const Checked<Commands> commands = read_order(text, prompt, glossary, {});
  return commands ? write_order(*commands, prompt) : refusal_message(commands.error(), text);
}

TEST(OrderText, RefusesAListThatNamesNobody) {
  for (const char* text : {"move the the", "move from flat point to green hill the the"})
    EXPECT_THAT(read(text), HasSubstr("The unit is missing.")) << text;
}

TEST(OrderText, HasLimitsThatKeepItQuickToRead) {
  const auto after = [](const std::string& piece, int count) {
    std::string text;
    while (count-- > 0) text += piece;
    return read(text + "hold");
  };
  EXPECT_EQ(after("«", 2000), "hold");
  EXPECT_THAT(after("«", 2001), HasSubstr("at most 2000 accented or special"));
  EXPECT_THAT(after("a ", 3000), HasSubstr("at most 3000 words"));
}

TEST(OrderText, IsReadAsItWasMeant) {
  for (const char* text : {
           "move d-ailleboust, marines-1 from flat-point to green-hill",
           "MOVE D'Ailleboust AND Marines 1 FROM Flat Point TO Green Hill.",
           "move d’ailleboust,marines1 from flat point to greenhill",
           "\r\n\r\n  move\u00a0Marines\u00a01,  and D’Ailleboust \tto the Green Hill \r\n",
           "move Marines 1 and D’Ailleboust to Green Hill from Flat Point",
           "\ufeffMarch marines-1 & d-ailleboust to “Green Hill”!",
           "move marines 1 d'ailleboust marines 1 to green\u2011hill",
       }) {
    EXPECT_EQ(read(text), "move d-ailleboust, marines-1 from flat-point to green-hill") << text;
  }
}

TEST(OrderText, TakesAccentsOrNone) {
  for (const char* text :
       {"move all to Île Royale", "move all to ile royale", "move everyone to I\u0302le Royale"}) {
    EXPECT_EQ(read(text), "move all from flat-point to ile-royale") << text;
  }
}

TEST(OrderText, ReadsSquaresPointsAndNumbers) {
  EXPECT_EQ(read("Fire at C10\nfire c 4"), "fire at c10\nfire at c4");
  EXPECT_EQ(read("go to 120, 45.5; go to Green Hill"), "go to 120,45.5\ngo to green-hill");
  EXPECT_EQ(read("hold\nBreak off at 30%."), "hold\nbreak off at 30");
}

TEST(OrderText, NamesTheLineAndTheNearestMatch) {
  EXPECT_EQ(read("\nmove all to Gren Hill"),
            "Line 2, “move all to Gren Hill”: There is no place called “gren hill”. Did you mean "
            "Green Hill?");
  EXPECT_THAT(read("mvoe all to Green Hill"),
              HasSubstr("“mvoe” is not an order. Did you mean “move”?"));
}

TEST(OrderText, RefusesWhatIsAmbiguousWithTheCandidates) {
  EXPECT_THAT(read("move marines to green-hill"), HasSubstr("could be Marines 1 or Marines 2"));
  EXPECT_THAT(read("move all to point"), HasSubstr("could be Flat Point or White Point"));
  EXPECT_THAT(read("move all"), HasSubstr("needs “to” and then Green Hill or Île Royale"));
}

TEST(OrderText, RefusesWhatThePromptDoesNotOffer) {
  EXPECT_THAT(read("\x1b"), HasSubstr("an invisible character is not an order"));
  EXPECT_THAT(read("move hale to green-hill"), HasSubstr("Hale’s is not a choice here"));
  EXPECT_THAT(read("fire at c5"), HasSubstr("C5 is not a choice here"));
  EXPECT_THAT(read("go to 181,0"), HasSubstr("a point up to 180,120"));
  EXPECT_THAT(read("dig"), HasSubstr("You have no spade."));
  EXPECT_THAT(read("hold\nfire at c4"), HasSubstr("Only one of these"));
}

TEST(OrderText, IsReadWithItsVerbAnywhereAndItsNamesCutShort) {
  for (const char* text : {"a) Aille. and Mar. 2 to Green Hill", "move all but Marines 1 to Green",
                           "D'Ailleboust plus Marines 2 move to Green Hill, please",
                           "• we will move everyone apart from Ma1 from Flat Point → Green Hill"})
    EXPECT_EQ(read(text), "move d-ailleboust, marines-2 from flat-point to green-hill") << text;
  EXPECT_EQ(read("move Marines 1 and 2 to Green Hill"),
            "move marines-1, marines-2 from flat-point to green-hill");
  EXPECT_THAT(read("move D'Ailleboust's men to Green Hill"),
              HasSubstr("Nothing is called “D’Ailleboust’s men”"));
  EXPECT_EQ(read("hold, and break off at twenty"), "hold\nbreak off at 20");
}

TEST(OrderText, NeverDropsPartOfALine) {
  EXPECT_THAT(read("hold the line"), HasSubstr("does not belong"));
  EXPECT_THAT(read("move all except hale to green-hill"), HasSubstr("Hale’s is not a choice"));
  EXPECT_THAT(read("move all to green-hill (no, ile-royale)"), HasSubstr("Line 1"));
  EXPECT_THAT(read("do not move all to green-hill"), HasSubstr("Line 1"));
  EXPECT_THAT(read("move all to green-hill or ile-royale"), HasSubstr("before “or ile royale”"));
  for (const char* number : {"-5", "5.5", "1e2", "99999999999999999999", "fifty"}) {
    EXPECT_THAT(read(std::string("hold\nbreak off at ") + number), HasSubstr("Line 2")) << number;
  }
}

TEST(OrderText, RefusesNothingAndNonsense) {
  EXPECT_THAT(read(" \n.\n"), HasSubstr("The order is empty."));
  EXPECT_THAT(read("\xff\xfe"), HasSubstr("is not an order"));
  EXPECT_LT(read(std::string(60'000, 'x')).size(), 400U);
}

}  // namespace
}  // namespace sealed
