#include "library/army_table.hpp"

#include <gmock/gmock.h>

#include "base/json_writer.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;

/// Its counters as JSON, or else its problems.
std::string reading_of(std::string_view text, const std::vector<std::string>& qualities = {}) {
  const ArmyTable table = read_army_table(text, qualities);
  std::string problems;
  for (const auto& [path, message, slip] : table.findings.problems)
    problems.append(path).append(": ").append(message);
  return problems.empty() ? to_json(table.counters) : problems;
}

TEST(ArmyTable, GivesTheSameCountersHoweverTheyWereSaved) {
  const std::string expected =
      R"([{"side":"Red","name":"Guards, 1st","kind":"infantry","strength":1200,"at":"Ashby"},)"
      R"({"side":"Red","name":"6\" guns","kind":"artillery","strength":4,"at":["Ashby","Holt"]}])";
  for (const char* text :
       {"side,name,kind,strength,at\nRed,\"Guards, 1st\",infantry,1200,Ashby\nRed,\"6\"\" "
        "guns\",artillery,4,Ashby or Holt",
        "\xEF\xBB\xBF"
        "Army;Unit;Type;Figures;Location\r\nRed;Guards, 1st;Foot;1.200;Ashby\r\nRed;6\" "
        "guns;Guns;4,0;\"Ashby; Holt\"\r\n",
        "LOCATION\tRegiment \tArmy\tNo. of figures\tTroop type\nAshby\tGuards, 1st\tRed\t1 "
        "200\tLine infantry\nAshby / Holt\t6\" guns\tRed\t4 figs\tHorse artillery\n",
        "sep=;\rOur army, 1643\r\r;;;;\rSide;Name;Kind;Strength (men);Starts "
        "at;Painted\r\rRed;\"Guards,\n1st\";inf.;1.20E+03;Ashby;yes\r;;;;;\r;6\" "
        "guns;battery;4;Ashby|Holt\rTotal;;;1204\r",
        ",Side,Name,Kind,Strength,At,,\n,Red,\"Guards, 1st\",infantry,\"1,200\",Ashby,,\n,The "
        "train\n,Side,Name,Kind,Strength,At\n,Red,6\" guns,artillery, 4 ,Ashby or Holt,,\n"})
    EXPECT_EQ(reading_of(text), expected) << text;
}

TEST(ArmyTable, ReadsEveryField) {
  EXPECT_EQ(
      reading_of("Id,Unit,Morale,Move,Sight,Scout,Arrival,Brigade,Notes\nh,Hussars,Green,3,0,TRUE,"
                 "Turn 2,Light,Carbines\n,Ney,-,n/a,,no,,,"),
      R"([{"id":"h","name":"Hussars","quality":"raw","speed":3,"sight":0,"scout":true,"arrives":2,"group":"Light","note":"Carbines"},{"name":"Ney"}])");
}

TEST(ArmyTable, ReadsAClubsOwnShorthand) {
  EXPECT_EQ(reading_of("Unit,Type,Figs\nNey,C-in-C,\nTrain,Arty,2 guns"),
            R"([{"name":"Ney","kind":"leader"},{"name":"Train","kind":"artillery","strength":2}])");
}

TEST(ArmyTable, ReadsAHeadingAsItLooks) {
  for (const std::string& unseen : {std::string(100, '\x1F'), std::string(100, ' ')})
    EXPECT_EQ(reading_of("Unit,Figures" + unseen + "\nGuards,24"),
              R"([{"name":"Guards","strength":24}])");
}

TEST(ArmyTable, KeepsNamesAsText) {
  EXPECT_EQ(
      reading_of("Name\tSide\n\"Black\" Watch\tRed\n'=1+1\tRed\n'Tis\tRed\n007\tRed"),
      R"([{"side":"Red","name":"\"Black\" Watch"},{"side":"Red","name":"=1+1"},{"side":"Red","name":"'Tis"},{"side":"Red","name":"007"}])");
}

TEST(ArmyTable, KeepsAGamesOwnWordsForQuality) {
  EXPECT_THAT(reading_of("Name,Quality\nKarrer,Regulars"), HasSubstr(R"("quality":"trained")"));
  EXPECT_THAT(reading_of("Name,Quality\nKarrer,Regular", {"militia", "regulars"}),
              HasSubstr(R"("quality":"regulars")"));
}

TEST(ArmyTable, NamesTheRowAndColumnOfAllThatItCannotRead) {
  EXPECT_EQ(
      reading_of("Title\r\n\r\nUnit,Figures,Type\r\nA,lots,foot\r\n\r\nB,2.5,foot\r\nC,1,"
                 "elephants\r\n,3,foot"),
      "B4: Row 4, column B (Figures) has “lots”, which must be a whole number."
      "B6: Row 6, column B (Figures) has “2.5”, which must be a whole number."
      "C7: Row 7, column C (Type) has “elephants”, which must be infantry, cavalry, artillery, "
      "ship, leader or decoy."
      "A8: Row 8, column A (Unit) is empty. Every counter needs a name.");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"Unit;Men\nA;24,000\nB;12,000", "could be 24000 or 24"},
           {"Unit,Men\nA,1\n\"B,2\nC,3",
            "Row 3, column A (Unit) has a quotation mark that is not closed"},
           {"Unit,Men\n\"A,1\n\"B\",2\nC,3", "Row 2, column A (Unit) has a quotation mark"},
           {"Unit,Men\nA,1,200", "Row 2, column C is beyond the last heading"},
           {"Unit,Men,men\nA,1,2", "the same heading as column B"},
           {"Unit,Men\nCh\xE2teau,1", "save it as “CSV UTF-8”"},
           {std::string("U\0n\0i\0t\0", 8), "save it as “CSV UTF-8”"},
           {"Guards,24\nHussars,12", "must be headed Name"},
           {"Unit,Men\n\n", "no counters below the headings in row 1"}})
    EXPECT_THAT(reading_of(text), HasSubstr(cause));
}

TEST(ArmyTable, SaysWhatItPassedOver) {
  std::string warnings;
  const ArmyTable table = read_army_table("Unit,Men,Painted\nFirst Brigade\nA,1,yes\nTotal,1");
  for (const Finding& warning : table.findings.warnings) warnings += warning.message;
  EXPECT_EQ(warnings,
            "Column C, “Painted”, was passed over."
            "Row 2 was passed over, as it has only “First Brigade”."
            "Row 4 was passed over, as it is a total.");
}

}  // namespace
}  // namespace sealed
