// The map as a mail or a report has it. tests/browser/readable-map.test.js measures the board's.

#include <gmock/gmock.h>

#include "cli/catalogue.hpp"
#include "games/campaign/drawing/atlas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed::campaign::drawing_test {
namespace {

using nlohmann::json;

/// As in tests/wire/placing.test.js.
std::vector<Spot> arranged(const json& scene) {
  Placer placer({{700, 500}, {1700, 1300}}, scene["scale"]);
  std::vector<Stack> stacks;
  for (const json& place : scene["places"])
    stacks.push_back({{{place[0], place[1]}, {28, 28}}, place[2], scene["grid"]});
  const auto seat = [&](const Stack& each) {
    return each.piles > 0 ? placer.seat_of(each) : each.place;
  };
  std::vector<Spot> spots;
  for (const Stack& stack : stacks) placer.keep_clear(stack.place);
  for (std::size_t n = 0; n + 2 < stacks.size(); n += 5) {
    const std::vector<Spot> by(n % 2, stacks[n + 1].place.middle);
    for (const Spot spot : placer.arrow(seat(stacks[n]), by, seat(stacks[n + 2]), scene["grid"]))
      spots.push_back(spot);
  }
  std::vector<Stack> occupied = stacks;
  std::erase_if(occupied, [](const Stack& each) { return each.piles == 0; });
  for (const Stand& stand : placer.stand(occupied))
    spots.insert(spots.end(), {stand.box.middle, {stand.box.size.x, stand.is_away ? 1.0 : 0.0}});
  for (std::size_t n = 0; n < stacks.size(); ++n) {
    const Spot size{scene["places"][n][3].get<double>() * placer.name_size(),
                    placer.number_size().value_or(placer.name_size())};
    spots.push_back(placer.label(stacks[n].place, size).value_or(Spot{-1, -1}));
  }
  return spots;
}

TEST(Placing, GivesTheSameAnswersAsTheBrowsersCopy) {
  for (const json& scene :
       json::parse(read_file(SEALED_TESTS_FOLDER "/games/campaign/placing.json"))) {
    std::vector<double> answers;
    for (const Spot spot : arranged(scene)) answers.insert(answers.end(), {spot.x, spot.y});
    EXPECT_THAT(answers, testing::Pointwise(testing::DoubleNear(0.51),
                                            scene["answers"].get<std::vector<double>>()))
        << scene["scale"];
  }
}

/// What is on top of a picture's ground.
struct Marked {
  std::vector<std::pair<std::string, Box>> names;
  std::vector<Box> counters;
};

Marked marked_on(const Sketch& sketch) {
  Marked marked;
  bool is_in_a_pile = false;
  for (const Shape& shape : sketch.shapes) {
    const std::vector<Point>& points = shape.points;
    if (shape.outline == Outline::text && shape.stroke && points.size() == 2)
      marked.names.emplace_back(shape.text, Box{spot_of(points[0]), spot_of(points[1])});
    const Spot size = points.size() == 4 ? spot_of(points[2]) - spot_of(points[0]) : Spot{};
    const bool is_counter = shape.outline == Outline::polygon && shape.fill && size.y > 0 &&
                            std::abs(size.x / size.y - 62.0 / 52) < 0.05 && shape.width > 0 &&
                            points[0].y == points[1].y && *shape.fill != 0xD8C9A3 && size.x > 26;
    // Of a pile, the last is on top.
    if (is_counter && is_in_a_pile) marked.counters.pop_back();
    if (is_counter) marked.counters.push_back({spot_of(points[0]) + size * 0.5, size});
    is_in_a_pile = is_counter;
  }
  return marked;
}

/// Gives the number of things that it has looked at.
std::size_t expect_nothing_covered(const Sketch& sketch) {
  auto [things, counters] = marked_on(sketch);
  for (const Box counter : counters) things.emplace_back("a counter", counter);
  for (std::size_t one = 0; one < things.size(); ++one) {
    Box box = things[one].second;
    // Each is rounded to whole pixels.
    box.size = box.size - Spot{3, 3};
    for (std::size_t other = 0; other < one; ++other)
      EXPECT_FALSE(box.meets(things[other].second))
          << things[one].first << " / " << things[other].first;
  }
  std::size_t count = things.size();
  for (const Sketch& inset : sketch.insets) count += expect_nothing_covered(inset);
  return count;
}

TEST(CampaignsPicture, HasNoNameOrCounterOnAnother) {
  std::vector<SharedRuleset> rulesets;
  for (const char* id : {"valley", "waterloo", "salt-war", "saratoga", "pay-chest"})
    rulesets.push_back(*catalogue().find(id));
  for (int seed = 0; seed < games_to_play(24); ++seed)
    rulesets.push_back(ruleset_of(random_campaign(seed)));
  std::size_t things = 0;
  for (const SharedRuleset& ruleset : rulesets) {
    RandomGame played(*ruleset, "drawn");
    SCOPED_TRACE(ruleset->info().title);
    play_out(played.match, {{random_player(), computer_player(Effort::reflex)}}, played.secret,
             [&](const Match& match, const Progress&) {
               if (played.random.chance(30))
                 things += expect_nothing_covered(
                     match.position().seen_by(played.random.pick(all_viewers))->map());
             });
  }
  EXPECT_GT(things, 500);
}

json vast_campaign(const std::vector<std::string>& cells) {
  json file = json::parse(R"({"format": 2, "title": "Vast", "turns": 5,
    "grid": {"shape": "hex-columns", "columns": 80, "rows": 75, "numbering": {"first": "0101"}},
    "sides": [{"name": "Red"}, {"name": "Blue"}],
    "counters": [{"side": "Blue", "name": "Far", "strength": 5, "at": "4040"}]})");
  for (const std::string& cell : cells)
    file["counters"].push_back(
        {{"side", "Red"}, {"name", "Corps " + cell}, {"strength", 9}, {"at", cell}});
  return file;
}

Sketch first_picture_of(const json& file) {
  const RandomGame game(*ruleset_of(file), "vast");
  return game.match.position().seen_by(Viewer::first)->map();
}

auto has_name(const std::string& name) { return testing::Contains(testing::Key(name)); }

TEST(CampaignsPicture, OfAVastMapShowsTheCellsRoundAnArmy) {
  const Sketch sketch = first_picture_of(vast_campaign({"1010", "1211"}));
  EXPECT_TRUE(sketch.insets.empty());
  EXPECT_EQ(marked_on(sketch).counters.size(), 2);
  for (const char* cell : {"1010", "1211", "0909", "1312"})
    EXPECT_THAT(marked_on(sketch).names, has_name(cell));
}

TEST(CampaignsPicture, OfAVastMapShowsArmiesThatAreFarApartOnTheWholeAndCloser) {
  const std::vector<std::string> cells{"0101", "8075", "0175", "8001", "2040", "6040"};
  const Sketch sketch = first_picture_of(vast_campaign(cells));
  EXPECT_EQ(marked_on(sketch).counters.size(), cells.size());
  for (const std::string& cell : cells) EXPECT_THAT(marked_on(sketch).names, has_name(cell));
  ASSERT_EQ(sketch.insets.size(), 4);
  for (const Sketch& inset : sketch.insets) {
    EXPECT_EQ(marked_on(inset).counters.size(), 1);
    EXPECT_GT(marked_on(inset).names.size(), 50);
  }
  expect_nothing_covered(sketch);
}

}  // namespace
}  // namespace sealed::campaign::drawing_test
