// Rulings at random, on generated campaigns.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/json_reader.hpp"
#include "engine/computer/players.hpp"
#include "engine/match/replay.hpp"
#include "engine/rules/common_options.hpp"
#include "tests/support/random_campaign.hpp"

namespace sealed {
namespace {

std::string any_ruling(const Match& match, Random& random) {
  const Json board = Json::parse(match.position().seen_by(Viewer::all_seeing)->board().text);
  std::vector<std::string> counters;
  for (const char* list : {"counters", "coming", "lost"}) {
    for (const Json& each : board.find(list).value().items())
      counters.push_back(each.find("side").value().string() + ":" +
                         each.find("id").value().string());
  }
  const std::string counter = random.pick(counters);
  const std::string place = random.pick(match.ruleset().glossary().ids("place"));
  const std::string side = match.ruleset().info().sides[random.pick(both_sides)].id;
  return random.pick(std::vector{fmt::format("put {} at {}", counter, place),
                                 fmt::format("put {} at {}", counter, place),
                                 fmt::format("set {} to {}", counter, random.between(1, 50)),
                                 "remove " + counter, fmt::format("give {} to {}", place, side),
                                 fmt::format("award {} to {}", random.between(-3, 3), side),
                                 fmt::format("show {} to {}", place, side),
                                 fmt::format("add infantry of 5 to {} at {} called Levy {}", side,
                                             place, random.below(1000))});
}

std::string all_known_to(const Match& match, Viewer viewer) {
  const auto seen = match.position().seen_by(viewer);
  const auto side = side_of(viewer);
  return seen->board().text + (side && match.asks(chief_of(*side))
                                   ? fmt::format("{} {}", match.step(chief_of(*side)),
                                                 match.prompt(chief_of(*side)).title)
                                   : "");
}

TEST(Rulings, ChangeNothingForWhoeverIsNotToldAndReplay) {
  int made = 0;
  int unseen = 0;
  for (int seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    const SharedRuleset ruleset = ruleset_of(random_campaign(seed));
    const Options options = *settle_options(ruleset->info().options,
                                            {{"battles", seed % 2 == 0 ? "quick" : "tabletop"}});
    GameLog log{ruleset, options, derive_key({"rulings", std::to_string(seed)}), {}};
    Random random(log.seed);
    Progress start;
    Match match = Match::begin(*ruleset, options, seeded_dice(log.seed), start);
    log.events.push_back(start.event.value());
    for (int move = 0; move < 60 && !match.outcome(); ++move) {
      const Match before = match;
      const std::string text = any_ruling(match, random);
      ByHeadquarters<std::string> returned;
      if (const Checked<Progress> ruled = match.rule(text, returned)) {
        ++made;
        log.events.push_back(ruled->event.value());
        match.position().check_invariants();
        for (const Viewer viewer : fogged_viewers) {
          if (std::ranges::any_of(ruled->report.lines, [&](const ReportLine& line) {
                return line.audience.includes(viewer);
              }))
            continue;
          ++unseen;
          ASSERT_EQ(all_known_to(match, viewer), all_known_to(before, viewer)) << text;
        }
      } else {
        ASSERT_EQ(match.save(), before.save()) << text;
      }
      const Side side = match.lacks(chief_of(Side::first)) ? Side::first : Side::second;
      const Player player = random.chance(50) ? random_player() : computer_player(Effort::reflex);
      if (const auto event =
              seal_text(match, chief_of(side), player(match, chief_of(side), random)).event)
        log.events.push_back(*event);
      match.position().check_invariants();
    }
    EXPECT_EQ(replay(log).save(), match.save());
    EXPECT_EQ(Match::load(*ruleset, seeded_dice(log.seed), match.save()).save(), match.save());
  }
  EXPECT_GT(made, 100);
  EXPECT_GT(unseen, 100);
}

}  // namespace
}  // namespace sealed
