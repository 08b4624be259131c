// Rulings at random, on generated campaigns.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "engine/computer/players.hpp"
#include "engine/match/replay.hpp"
#include "engine/rules/common_options.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/random_rulings.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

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
  for (int seed = 0; seed < std::max(games_to_play(30), 16) && !HasFailure(); ++seed) {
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
      RulingWriter writer(match, random);
      const std::string text = random.chance(10) ? writer.award() : writer.ruling();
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
