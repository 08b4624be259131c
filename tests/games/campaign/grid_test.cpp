// Format 2 of a campaign's file, and its grids.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "games/campaign/file/reading.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed::campaign {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Four columns of three hexes, A1 to D3, with a JSON merge patch.
json hexes_with(const std::string& patch) {
  json file = json::parse(R"({
    "format": 2, "title": "Hexes", "turns": 8, "rules": {"losses_a_point": 5},
    "sides": [{"name": "Red"}, {"name": "Blue"}],
    "grid": {"shape": "hex-columns", "columns": 4, "rows": 3},
    "counters": [{"side": "red", "name": "Guards", "strength": 24, "speed": 3, "at": "A1"},
                 {"side": "blue", "name": "Hussars", "strength": 12, "at": "D3"}]})");
  file.merge_patch(json::parse(patch));
  return file;
}

Findings findings_on(const json& file) { return check_definition(Json::parse(file.dump()), {}); }
json reading_of(const json& file) { return json::parse(findings_on(file).reading.value().text); }

std::vector<std::string> faults_in(const json& file) {
  std::vector<std::string> lines;
  for (const Finding& each : findings_on(file).problems)
    lines.push_back(fmt::format("{}: {}", each.path, each.message));
  return lines;
}

Setting setting_with(const std::string& patch) {
  EXPECT_THAT(faults_in(hexes_with(patch)), IsEmpty());
  return read_definition(Json::parse(hexes_with(patch).dump())).definition.value().setting;
}

/// Such as "B2 3", with "by ship" if it is.
std::vector<std::string> routes_from(const std::string& id, const std::string& patch) {
  const Setting setting = setting_with(patch);
  std::vector<std::string> routes;
  for (const auto& [route, to] : setting.exits[setting.places_by_id.at(id)])
    routes.push_back(fmt::format("{} {}{}", setting[to].name, setting[route].cost,
                                 setting[route].for_.has(Kind::ship) ? " by ship" : ""));
  return routes;
}

/// Of three columns and two rows.
std::string numbers_by(const std::string& numbering) {
  const json cells = reading_of(hexes_with(R"({"grid": {"columns": 3, "rows": 2, "numbering": {)" +
                                           numbering + "}}}"))["cells"];
  return fmt::format("{}", fmt::join(cells.get<std::vector<std::string>>(), " "));
}

TEST(AGrid, JoinsEachCellToThoseThatShareASideInEitherStagger) {
  EXPECT_THAT(routes_from("b2", "{}"),
              UnorderedElementsAre("B1 1", "B3 1", "A2 1", "A3 1", "C2 1", "C3 1"));
  EXPECT_THAT(routes_from("b2", R"({"grid": {"stagger": "odd"}})"),
              UnorderedElementsAre("B1 1", "B3 1", "A1 1", "A2 1", "C1 1", "C2 1"));
  EXPECT_THAT(routes_from("b2", R"({"grid": {"shape": "hex-rows"}})"),
              UnorderedElementsAre("A2 1", "C2 1", "B1 1", "C1 1", "B3 1", "C3 1"));
  EXPECT_THAT(routes_from("b2", R"({"grid": {"shape": "hex-rows", "stagger": "odd"}})"),
              UnorderedElementsAre("A2 1", "C2 1", "A1 1", "B1 1", "A3 1", "B3 1"));
  EXPECT_THAT(routes_from("b2", R"({"grid": {"shape": "squares"}})"),
              UnorderedElementsAre("A2 1", "C2 1", "B1 1", "B3 1"));
}

TEST(AGrid, CostsAStepByTheWorseCellUnlessARouteIsListed) {
  const std::string ground =
      R"("grid": {"terrain": [".#.", ".w~", "s h"], "costs": {"wood": 2, "marsh": 3}})";
  EXPECT_THAT(routes_from("b2", "{" + ground + "}"),
              UnorderedElementsAre("A2 2", "A3 3", "B3 2", "C2 2 by ship", "C3 2"));
  EXPECT_THAT(routes_from("b2", "{" + ground + R"(, "routes": [
                  {"between": ["B2", "A2"], "kind": "road"}, {"between": ["A3", "B2"], "cost": 7},
                  {"between": ["B2", "B3"], "closed": true}, {"between": ["B2", "C2"], "only": "red"},
                  {"between": ["B2", "C3"], "kind": "water"}, {"between": ["B2", "D1"]}]})"),
              UnorderedElementsAre("A2 1", "A3 7", "C2 2 by ship", "C3 2", "C3 1 by ship", "D1 1"));
}

TEST(AGrid, IsNumberedAsItIsPrinted) {
  for (const auto& [numbering, cells] : std::vector<std::pair<std::string, std::string>>{
           {R"("first": "0101")", "0101 0201 0301 0102 0202 0302"},
           {R"("first": 1409)", "1409 1509 1609 1410 1510 1610"},
           {R"("first": "0000", "order": "down")", "0000 0001 0002 0100 0101 0102"},
           {R"("first": "901")", "901 1001 1101 902 1002 1102"},
           {R"("first": "1.1")", "1.1 2.1 3.1 1.2 2.2 3.2"},
           {R"("first": "01-09")", "01-09 02-09 03-09 01-10 02-10 03-10"},
           {R"("first": "a1", "order": "down")", "A1 A2 A3 B1 B2 B3"},
           {R"("first": "1A")", "1A 2A 3A 1B 2B 3B"},
           {R"("first": "A01", "from": "bottom-left")", "A02 B02 C02 A01 B01 C01"},
           {R"("first": "A1", "from": "bottom-right")", "C2 B2 A2 C1 B1 A1"},
           {R"("first": "Z1")", "Z1 AA1 AB1 Z2 AA2 AB2"},
           {R"("first": "Z1", "after_aa": "BB")", "Z1 AA1 BB1 Z2 AA2 BB2"},
           {R"("first": "H1", "skips": "I, O")", "H1 J1 K1 H2 J2 K2"},
           {R"("first": "A1", "slant": 1)", "A1 B2 C2 A2 B3 C3"},
           {R"("first": "A5", "slant": -1)", "A5 B5 C4 A6 B6 C5"},
           {R"("first": "1")", "1 2 3 4 5 6"},
           {R"("first": "001", "order": "down")", "001 003 005 002 004 006"}})
    EXPECT_EQ(numbers_by(numbering), cells);
}

TEST(AGrid, LiesWhereItsCornersAreHoweverItIsStretchedOrSkewed) {
  for (const char* shape : {"hex-columns", "hex-rows", "squares"}) {
    for (const char* stagger : {"even", "odd"}) {
      const auto fitted = [&](const char* corners) {
        return setting_with(
            fmt::format(R"({{"grid": {{"shape": "{}", "stagger": "{}", "corners": {}}}}})", shape,
                        stagger, corners));
      };
      const Setting askew = fitted("[[50, 80], [700, 400], [640, 20]]");
      EXPECT_EQ(askew[askew.places_by_id.at("a1")].point, (Point{50, 80}));
      EXPECT_EQ(askew[askew.places_by_id.at("d3")].point, (Point{700, 400}));
      EXPECT_EQ(askew[askew.places_by_id.at("d1")].point, (Point{640, 20}));
      const Setting square = fitted("[[50, 80], [700, 400]]");
      EXPECT_EQ(square[square.places_by_id.at("d3")].point, (Point{700, 400}));
      EXPECT_EQ(square[square.places_by_id.at("c1")].point->y, 80);
      EXPECT_EQ(square[square.places_by_id.at("a3")].point->x, 50);
    }
  }
}

TEST(AGrid, HasEachFaultNamed) {
  for (const auto& [patch, fault] : std::vector<std::pair<std::string, std::string>>{
           {R"({"grid": {"columns": 100, "rows": 61}})", "6100 cells. The limit is 6000."},
           {R"({"grid": {"columns": 100, "rows": 60}, "places": [{"name": "Isle"}]})",
            "6001 places, with its cells"},
           {R"({"grid": {"shape": null}})", "has no “shape”"},
           {R"({"grid": {"terrain": ["..", ".x"]}})", "row 2 of its terrain, at “x”"},
           {R"({"grid": {"terrain": ["#"]}})", "begins at A1, which is impassable"},
           {R"({"grid": {"corners": [[0, 0], [90, 90], [50, 50]]}})", "corners in a line"},
           {R"({"map": {"width": 2, "height": 2}})", "too many cells for the map’s width"},
           {R"({"grid": {"costs": {"woods": 2}}})", "Did you mean “wood”?"},
           {R"({"grid": {"numbering": {"first": "A/1"}}})", "must be like “0101”"},
           {R"({"grid": {"numbering": {"first": "A0", "slant": -1}}})", "slants to below"},
           {R"({"places": [{"name": "b2"}]})", "called by the number of the cell B2"},
           {R"({"places": [{"cell": "E1"}]})", "which the grid does not have"},
           {R"({"places": [{"cell": "B2"}, {"cell": "b2"}]})", "and so is Place 1 (B2)"},
           {R"({"routes": [{"between": ["A1", "E9"]}]})", "the cells are A1 to D3"}})
    EXPECT_THAT(faults_in(hexes_with(patch)), ElementsAre(HasSubstr(fault))) << patch;
}

TEST(AGrid, CountsItsStepsAmongTheRoutes) {
  json file = hexes_with(R"({"grid": {"columns": 100, "rows": 60}})");
  EXPECT_THAT(faults_in(file), IsEmpty());
  file["routes"] = std::vector<json>(2500, {{"between", json::array({"A1", "D3"})}});
  EXPECT_THAT(faults_in(file), ElementsAre(HasSubstr("20181 routes, with the steps")));
}

TEST(AGrid, CanHaveAStepMadeARoadOrClosed) {
  const SharedRuleset ruleset = ruleset_of(hexes_with(R"({"grid": {"costs": {"open": 4}}})"));
  RandomGame game(*ruleset, "steps");
  const auto march_after = [&](const char* ruling) {
    ByHeadquarters<std::string> returned;
    EXPECT_TRUE(game.match.rule(ruling, returned)) << ruling;
    return game.match.check(chief_of(Side::first), "move Guards to A2")->words;
  };
  EXPECT_THAT(march_after("award 1 to Red"), HasSubstr("on turn 2"));
  EXPECT_THAT(march_after("open a road from A1 to A2"), HasSubstr("this turn"));
  EXPECT_THAT(march_after("close the route from A1 to A2"), HasSubstr("on turn 3"));
}

TEST(ACell, AnswersToItsNumberAndItsNameInAFileAndInAnOrder) {
  json file = hexes_with(R"({"grid": {"numbering": {"first": "0101"}},
                             "places": [{"name": "Isle"}, {"cell": 302, "name": "Holt"}]})");
  file["counters"][0]["at"] = 101;
  file["counters"][1]["at"] = " HOLT";
  EXPECT_EQ(reading_of(file)["places"], json::parse(R"({"101": 0, "302": 6, " HOLT": 13})"));
  RandomGame game(*ruleset_of(file), "cells");
  for (const char* goal : {"Holt", "0302", "302"})
    EXPECT_EQ(game.match.check(chief_of(Side::first), fmt::format("move Guards to {}", goal))->text,
              "move guards to holt");
  EXPECT_FALSE(game.match.check(chief_of(Side::first), "move Guards to 0304"));
}

TEST(ACell, CanBeNumberedLikeAWordOfAnOrder) {
  RandomGame game(*ruleset_of(hexes_with(R"({"grid": {"columns": 81}})")), "cells");
  for (const auto& [typed, canonical] : std::map<std::string, std::string>{
           {"move Guards to AT2", "move guards to at2"},
           {"move Guards to BY3 by AN1", "move guards to by3 by an1"},
           {"move Guards to AS1 by BY1, A2", "move guards to as1 by by1, a2"}}) {
    const Checked<sealed::Order> order = game.match.check(chief_of(Side::first), typed);
    EXPECT_EQ(order ? order->text : order.error().reason, canonical);
  }
}

TEST(Format2, MakesAProblemOfAFieldThatFormat1PassesOver) {
  json file = random_campaign(0);
  file["events"] = json::array();
  file["grid"] = {{"shape", "squares"}, {"columns", 2}, {"rows", 2}};
  file["counters"][0]["painter"] = "Anne";
  EXPECT_THAT(faults_in(file), IsEmpty());
  EXPECT_THAT(reading_of(file)["cells"], IsEmpty());
  EXPECT_EQ(reading_of(file)["passed_over"], json::parse(R"([
      {"within": "counters[0]", "field": "painter"},
      {"within": "", "field": "events"}, {"within": "", "field": "grid"}])"));

  const json strange = hexes_with(R"({"painter": "Anne"})");
  EXPECT_THAT(faults_in(strange),
              ElementsAre("painter: The campaign has a field “painter”, which is not known."));
  EXPECT_THROW(ruleset_of(strange), std::runtime_error);
  EXPECT_THROW(ruleset_of(hexes_with(R"({"rules": {"atrition": 1}})")), std::runtime_error);
  const Findings aside = findings_on(hexes_with(R"({"set_aside": {"rules.rations": 3}})"));
  EXPECT_THAT(aside.problems, IsEmpty());
  EXPECT_THAT(aside.warnings.at(0).message, HasSubstr("has set aside “rules.rations”"));
}

TEST(Format2, HasViewsAndStatesThatDoNotGrowWithTheMap) {
  const auto sent_and_saved = [](const std::string& size) {
    RandomGame game(*ruleset_of(hexes_with(R"({"rules": {"fog": "face-down"}, "sides": [
        {"name": "Red", "depots": "A1"}, {"name": "Blue"}], "grid": )" +
                                           size + "}")),
                    "sizes");
    seal_text(game.match, chief_of(Side::first), "move Guards to B3");
    seal_text(game.match, chief_of(Side::second), "hold");
    const auto seen = game.match.position().seen_by(Viewer::first);
    const Field goal = seen->prompt().choices.at(0).fields.at(2);
    EXPECT_TRUE(goal.any && goal.options.empty());
    json board = json::parse(seen->board().text);
    EXPECT_EQ(board["all_watched"], true);
    EXPECT_EQ(board["owners"],
              json::parse(R"({"b1": "red", "b2": "red", "b3": "red", "d3": "blue"})"));
    return std::pair(board.dump(), game.match.position().save().size());
  };
  const auto [small_board, small_state] = sent_and_saved(R"({"columns": 30, "rows": 20})");
  const auto [large_board, large_state] = sent_and_saved(R"({"columns": 100, "rows": 60})");
  EXPECT_EQ(large_board, small_board);
  EXPECT_LT(large_state, small_state + 60);
}

}  // namespace
}  // namespace sealed::campaign
