#include <gmock/gmock.h>

#include "base/crypto.hpp"
#include "cli/catalogue.hpp"
#include "library/campaign_file.hpp"
#include "post/out/picture.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_campaign.hpp"

namespace sealed {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

json two_fords() {
  return json::parse(R"({
    "title": "The Two Fords", "turns": 8, "sides": [{"name": "Red"}, {"name": "Blue"}],
    "places": [{"name": "Ashby"}, {"name": "Mill Ford"}, {"name": "Holt Wood"}],
    "routes": [{"between": ["Ashby", "Mill Ford"]}, {"between": ["Mill Ford", "Holt Wood"]}],
    "counters": [{"side": "red", "name": "Guards", "strength": 24, "at": "Ashby"},
                 {"side": "blue", "name": "Hussars", "strength": 12, "at": "Holt Wood"}]})");
}

/// `changes` are by JSON pointer.
json two_fords_with(const std::map<std::string, json>& changes) {
  json file = two_fords();
  for (const auto& [pointer, value] : changes) file[json::json_pointer(pointer)] = value;
  return file;
}

std::vector<std::string> listed(const std::vector<Finding>& findings) {
  std::vector<std::string> lines;
  lines.reserve(findings.size());
  for (const auto& [path, message, slip] : findings)
    lines.emplace_back(path).append(": ").append(message);
  return lines;
}

std::vector<std::string> problems_in(const json& file) {
  return listed(read_campaign_file(file.dump(), catalogue()).findings.problems);
}
std::vector<std::string> warnings_in(const json& file) {
  return listed(read_campaign_file(file.dump(), catalogue()).findings.warnings);
}

std::string as_url(const std::string& bytes) {
  return "data:image/png;base64," + to_padded_base64(bytes);
}

TEST(ACampaignsFile, NeedsOnlyItsRequiredFields) {
  EXPECT_THAT(problems_in(two_fords()), IsEmpty());
  EXPECT_THAT(warnings_in(two_fords()), ElementsAre(HasSubstr("no capitals or victory points")));
  EXPECT_THAT(problems_in(json::object()),
              ElementsAre("title: The campaign has no “title”.",
                          "turns: The campaign has no “turns”.", HasSubstr("“sides”"),
                          HasSubstr("“places”"), HasSubstr("“routes”"), HasSubstr("“counters”")));
}

TEST(ACampaignsFile, HasEveryProblemReportedAtOnceInItsAuthorsWords) {
  EXPECT_THAT(
      problems_in(two_fords_with({{"/routes/1/between/0", "Mil Ford"},
                                  {"/places/0/works", 4},
                                  {"/counters/0/strength", "lots"},
                                  {"/counters/1/kind", "dragon"},
                                  {"/counters/1/at", "Paris"},
                                  {"/rules/fog", "thick"}})),
      ElementsAre("rules.fog: The list of rules has “thick” for “fog”, which must be double-blind, "
                  "face-down or open.",
                  "places[0].works: Place 1 (Ashby) has 4 for “works”, which must be a whole "
                  "number from 0 to 3.",
                  "routes[1].between: Route 2 goes to “Mil Ford”. Did you mean Mill Ford?",
                  HasSubstr("counters[0].strength: Counter 1 (Guards) has “lots” for “strength”"),
                  HasSubstr("counters[1].kind: Counter 2 (Hussars) has “dragon”"),
                  "counters[1].at: Counter 2 (Hussars) begins at “Paris”. There is no place of "
                  "that name."));
}

TEST(ACampaignsFile, IsReadAsItWasMeant) {
  const json sloppy = two_fords_with({{"/turns", "8"},
                                      {"/routes/0/between", json::array({" ASHBY ", "mill-ford"})},
                                      {"/counters/0/side", "RED"},
                                      {"/counters/0/strength", 24.0},
                                      {"/counters/0/kind", "Infantry"},
                                      {"/counters/0/scout", "no"},
                                      {"/counters/0/note", nullptr},
                                      {"/rules/fog", "Double Blind"},
                                      {"/sides/0/color", "red"},
                                      {"/rules/recovery", "0%"}});
  EXPECT_EQ(warnings_in(sloppy), warnings_in(two_fords()));
  const auto opening = [](const json& file) {
    const auto dice = seeded_dice({})->dice_for(0);
    Resolution resolution(*dice);
    const SharedRuleset ruleset = ruleset_of(file);
    return ruleset->info().chart.text + ruleset->start({{"battles", "quick"}}, resolution)
                                            ->seen_by(Viewer::all_seeing)
                                            ->board()
                                            .text;
  };
  EXPECT_EQ(opening(sloppy), opening(two_fords()));
  EXPECT_THAT(
      read_campaign_file("\xEF\xBB\xBF" + two_fords().dump(2), catalogue()).findings.problems,
      IsEmpty());
}

TEST(ACampaignsFile, HasEveryNumberBounded) {
  for (const char* pointer :
       {"/turns", "/format", "/map/width", "/rules/marches", "/rules/attrition",
        "/rules/supply_range", "/rules/losses_a_point", "/rules/recovery", "/rules/overrun",
        "/places/0/points", "/places/0/works", "/routes/0/cost", "/counters/0/strength",
        "/counters/0/speed", "/counters/0/sight", "/counters/0/arrives", "/weather/0/chance",
        "/weather/0/speed", "/weather/0/sight"}) {
    for (const json& wild :
         {json(-5000), json(2'000'000'000), json(1e300), json(1.5), json(json::array())}) {
      json file = two_fords_with({{"/weather", json::parse(R"([{"name": "Fine"}])")}});
      file[json::json_pointer(pointer)] = wild;
      EXPECT_THAT(problems_in(file), ElementsAre(HasSubstr("must be a whole number from")))
          << pointer << wild;
    }
  }
  EXPECT_THAT(problems_in(two_fords_with({{"/places/0/point", {1e9, 0}}})),
              ElementsAre(HasSubstr("two numbers up to")));
}

TEST(ACampaignsFile, IsRefusedInOneLinePastALimit) {
  for (const auto& [list, count] :
       std::map<std::string, std::size_t>{{"places", 6001}, {"routes", 20001}, {"counters", 401}}) {
    json file = two_fords();
    file[list] = std::vector<json>(count, 0);
    EXPECT_THAT(problems_in(file),
                ElementsAre(HasSubstr("The limit is " + std::to_string(count - 1))));
  }
  json file = two_fords();
  for (int more = 0; more < 200; ++more)
    file["counters"].push_back({{"side", "red"}, {"name", more}, {"strength", 1}, {"at", "Ashby"}});
  EXPECT_THAT(problems_in(file), ElementsAre(HasSubstr("201 counters for the Red side")));
  EXPECT_THAT(problems_in(two_fords_with({{"/notes", std::vector<int>(500'000)}})),
              ElementsAre(HasSubstr("far more in it")));
  EXPECT_THAT(problems_in(two_fords_with({{"/format", 3}, {"/turns", 0}})),
              ElementsAre(HasSubstr("is in format 3")));
}

TEST(ACampaignsFile, NeedsNamesThatOrdersCanTellApart) {
  EXPECT_THAT(problems_in(two_fords_with({{"/places/3/name", "mill ford"}})),
              ElementsAre(HasSubstr("same name or id as an earlier place")));
  EXPECT_THAT(problems_in(two_fords_with({{"/counters/0/name", "All"}})),
              ElementsAre(HasSubstr("cannot be called “All”")));
  EXPECT_THAT(problems_in(two_fords_with({{"/counters/0/name", "???"}})),
              ElementsAre(HasSubstr("plain letters or figures")));
  EXPECT_THAT(problems_in(two_fords_with({{"/counters/1/name", "Guards"}})), IsEmpty());
  EXPECT_THAT(problems_in(two_fords_with({{"/counters/1/kind", "decoy"}})),
              ElementsAre(HasSubstr("no troops for the Blue side")));
}

TEST(ACampaignsFile, IsOnlyWarnedOfWhatIsOdd) {
  const json odd = two_fords_with({{"/places/3/name", "Isle"},
                                   {"/places/0/points", 1},
                                   {"/counters/0/painter", "Anne"},
                                   {"/counters/1/type", "frigate"},
                                   {"/counters/1/kind", "ship"}});
  EXPECT_THAT(problems_in(odd), IsEmpty());
  EXPECT_THAT(
      warnings_in(odd),
      ElementsAre("counters[0].painter: Counter 1 (Guards) has a field “painter”, which is not "
                  "known and is passed over.",
                  HasSubstr("“type”, which is not known and is passed over."),
                  HasSubstr("could never leave Holt Wood"),
                  "places[3]: Place 4 (Isle) cannot be reached from Ashby by any route."));
}

json with_every_part() {
  return two_fords_with(
      {{"/weather/0/name", "Fine"},
       {"/map/features/0", json::parse(R"({"kind": "wood", "points": [[1, 1]]})")}});
}

TEST(ASlipForAField, IsAProblemAtAnyDepth) {
  for (const auto& [pointer, meant] :
       std::map<std::string, std::string>{{"/rule", "rules"},
                                          {"/rules/atrition", "rules.attrition"},
                                          {"/rules/Attrition", "rules.attrition"},
                                          {"/rules/attrition ", "rules.attrition"},
                                          {"/rules/supplyRange", "rules.supply_range"},
                                          {"/rules/leaders needed", "rules.leaders_needed"},
                                          {"/attrition", "rules.attrition"},
                                          {"/rules/weather", "weather"},
                                          {"/map/widht", "map.width"},
                                          {"/map/features/0/nmae", "map.features[0].name"},
                                          {"/sides/1/depot", "sides[1].depots"},
                                          {"/places/2/work", "places[2].works"},
                                          {"/places/2/vp", "places[2].points"},
                                          {"/routes/0/cots", "routes[0].cost"},
                                          {"/counters/1/arives", "counters[1].arrives"},
                                          {"/counters/1/type", "counters[1].kind"},
                                          {"/weather/0/chanse", "weather[0].chance"}}) {
    json file = with_every_part();
    file[json::json_pointer(pointer)] = 2;
    const auto problems = read_campaign_file(file.dump(), catalogue()).findings.problems;
    ASSERT_EQ(problems.size(), 1) << pointer;
    EXPECT_EQ(problems[0].slip.value().meant, meant);
    EXPECT_EQ(problems[0].slip.value().field, json::json_pointer(pointer).back());
  }
}

TEST(ASlipForAField, IsFoundAmongAnyNumberOfOtherFields) {
  json file = two_fords_with({{"/counters/1/sped", 2}});
  for (int other = 0; other < 1500; ++other)
    file["places"][0]["remark " + std::to_string(other)] = 1;
  EXPECT_THAT(problems_in(file),
              ElementsAre("counters[1].sped: Counter 2 (Hussars) has a field “sped”, which is not "
                          "known. Did you mean “speed”?"));
}

TEST(ASlipForAField, IsPassedOverInAFileThatWasStored) {
  EXPECT_EQ(ruleset_of(two_fords_with({{"/rules/atrition", 2}}))->info().rulebook,
            ruleset_of(two_fords())->info().rulebook);
}

TEST(AFieldOfFormat2, IsNoSlipAndDoesNothing) {
  for (const char* pointer : {"/events",
                              "/calendar",
                              "/grid",
                              "/set_aside",
                              "/places/0/cell",
                              "/routes/0/closed",
                              "/rules/rations",
                              "/rules/hungry_speed",
                              "/rules/new_depots",
                              "/rules/forced_march",
                              "/rules/digging",
                              "/rules/detachments",
                              "/rules/support",
                              "/rules/replacements",
                              "/sides/0/treasury",
                              "/places/0/forage",
                              "/places/0/fort",
                              "/places/0/income",
                              "/routes/0/bridge",
                              "/counters/0/rations",
                              "/counters/0/moves_on",
                              "/counters/0/bonus",
                              "/counters/0/carries",
                              "/counters/0/price",
                              "/weather/0/from",
                              "/weather/0/until"}) {
    json file = with_every_part();
    file[json::json_pointer(pointer)] = 2;
    EXPECT_THAT(problems_in(file), IsEmpty()) << pointer;
    EXPECT_THAT(warnings_in(file), Contains(testing::EndsWith("is passed over."))) << pointer;
    EXPECT_EQ(ruleset_of(file)->info().rulebook, ruleset_of(with_every_part())->info().rulebook);
  }
}

TEST(ACampaignsFile, IsWarnedIfItsArmiesCanNeverMeet) {
  EXPECT_THAT(warnings_in(two_fords_with({{"/routes/0/kind", "water"}})),
              testing::Contains(HasSubstr("no way for the two armies to meet")));
}

TEST(ACampaignsPicture, IsAPngOrAJpegWhateverItsUrlSays) {
  const std::string png = post::png_of({{300, 200}, 0x336699});
  const CampaignFile file =
      read_campaign_file(two_fords_with({{"/map/picture", as_url(png)}}).dump(), catalogue());
  ASSERT_THAT(listed(file.findings.problems), IsEmpty());
  EXPECT_EQ(file.spec("c", 1).picture, (Point{300, 200}));
  EXPECT_THAT(file.definition, Not(HasSubstr("base64")));
  const std::string jpeg = imaging::jpeg_of(file.picture.value().thumbnail);
  EXPECT_EQ(read_campaign_file(two_fords_with({{"/map/picture", as_url(jpeg)}}).dump(), catalogue())
                .picture.value()
                .type,
            "image/jpeg");

  for (const auto& [url, complaint] : std::map<std::string, std::string>{
           {as_url("<svg onload='alert(1)'/>"), "is not a PNG or a JPEG"},
           {"data:image/svg+xml;base64,AAAA", "is an SVG"},
           {"https://example.org/map.png", "must be in the file itself"},
           {"data:image/png;base64,@@@", "is not in base64"},
           {as_url(png.substr(0, png.size() / 2)), "is damaged"},
           {as_url(png + std::string(8 << 20, ' ')), "over the limit of 8 MiB"}})
    EXPECT_THAT(problems_in(two_fords_with({{"/map/picture", url}})),
                ElementsAre(HasSubstr(complaint)));
}

TEST(ACampaignsPicture, IsJudgedByItsHeaderBeforeItIsDecoded) {
  std::string jpeg = imaging::jpeg_of({8, 8, std::vector<std::uint32_t>(64)});
  EXPECT_TRUE(imaging::examine(jpeg, 64));
  // The height and the width follow the marker of the frame, its length and its precision.
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, std::string{0x4E, 0x20, 0x4E, 0x20});
  EXPECT_THAT(problems_in(two_fords_with({{"/map/picture", as_url(jpeg)}})),
              Contains(HasSubstr("is 20000 by 20000 pixels")));
}

TEST(ACampaignsPicture, IsRefusedIfItsJpegIsCutShort) {
  imaging::Pixels noise{200, 200};
  for (std::uint32_t colour = 1; noise.colours.size() < 40'000; colour = colour * 69'069 + 1)
    noise.colours.push_back(colour >> 8U);
  // A camera puts a whole thumbnail before the pixels, and a phone may put a film after them.
  const std::string small = imaging::jpeg_of({1, 1, {0}});
  const std::string comment{'\xFF', '\xFE', static_cast<char>((small.size() + 2) >> 8U),
                            static_cast<char>(small.size() + 2)};
  const std::string jpeg = imaging::jpeg_of(noise).insert(2, comment + small);
  EXPECT_TRUE(imaging::examine(jpeg + small.substr(0, small.size() - 2), 40'000));
  for (const std::size_t percent : {1U, 5U, 50U, 99U})
    EXPECT_FALSE(imaging::examine(jpeg.substr(0, jpeg.size() * percent / 100), 40'000)) << percent;
}

TEST(ACampaignsPicture, IsCopiedAsAJpegIfItsPngWouldPassTheLimit) {
  imaging::Pixels noise{200, 200};
  for (std::uint32_t colour = 1; noise.colours.size() < 40'000; colour = colour * 69'069 + 1)
    noise.colours.push_back(colour >> 8U);
  const std::string jpeg = imaging::jpeg_of(noise);
  EXPECT_LE(imaging::plain_copy(jpeg, jpeg.size() / 2).bytes.size(), jpeg.size() / 2);
  const std::string png = post::png_of({{300, 200}, 0x336699});
  EXPECT_EQ(imaging::plain_copy(png, 100'000).type, "image/png");
  EXPECT_EQ(imaging::plain_copy(png, 100).type, "image/jpeg");
}

TEST(ACampaignsRulebook, MentionsOnlyTheRulesThatItUses) {
  const std::string plain = ruleset_of(two_fords())->info().rulebook;
  const std::string rich =
      ruleset_of(
          two_fords_with(
              {{"/rules", {{"attrition", 2}, {"overrun", 4}, {"recovery", 50}, {"marches", 3}}},
               {"/sides/0/depots", "Ashby"},
               {"/weather/0/name", "Sleet"}}))
          ->info()
          .rulebook;
  for (const char* rule :
       {"Red depots: Ashby", "odds of 4 to 1", "50% of each", "begin 3 marches", "<h2>Weather"}) {
    EXPECT_THAT(rich, HasSubstr(rule));
    EXPECT_THAT(plain, Not(HasSubstr(rule)));
  }
}

TEST(StoredCampaigns, AreReadWithEveryFieldKnown) {
  const auto files = test_files("stored/campaigns");
  ASSERT_THAT(files, Not(IsEmpty()));
  for (const auto& file : files) {
    EXPECT_THAT(problems_in(json::parse(read_file(file))), IsEmpty()) << file;
    EXPECT_THAT(warnings_in(json::parse(read_file(file))), IsEmpty()) << file;
  }
}

TEST(TheBundledCampaigns, HaveNoWarnings) {
  int checked = 0;
  for (const SharedRuleset& ruleset : catalogue().current()) {
    if (ruleset->spec().rules != campaign_rules) continue;
    EXPECT_THAT(warnings_in(json::parse(ruleset->spec().definition)), IsEmpty());
    ++checked;
  }
  EXPECT_EQ(checked, 5);
}

}  // namespace
}  // namespace sealed
