#include <gmock/gmock.h>

#include "cli/catalogue.hpp"
#include "engine/rules/typed_ruleset.hpp"
#include "games/louisbourg/computer/imagine.hpp"
#include "games/louisbourg/rules.hpp"
#include "games/louisbourg/ruleset.hpp"
#include "tests/support/twin.hpp"

namespace sealed::louisbourg {
namespace {

const SiegeRules& rules() {
  static const SiegeRules siege({"louisbourg", maker().newest_version});
  return siege;
}

const Ruleset& ruleset() { return **catalogue().find("louisbourg"); }

Campaign campaign_of(const Match& match) { return rules().load(match.position().save()); }

template <class Visit>
void play_at_random(const Ruleset& played_game, int games, const Options& options, Visit visit) {
  // With fewer, some tests would find nothing to compare.
  constexpr int fewest = 8;
  for (int number = 0; number < std::max(fewest, games_to_play(games)); ++number) {
    RandomGame played(played_game, "secrecy " + std::to_string(number), options);
    play_out(played.match, {{random_player(), random_player()}}, played.secret,
             [&](const Match&, const Progress& progress) { visit(played, progress); });
  }
}

/// Counts only regiments and leaders in an enemy stack, which gives the decoys away.
struct LeakyCounts : SiegeRules {
  using SiegeRules::SiegeRules;
  static View view(const Campaign& campaign, Viewer viewer) {
    View view = view_of(campaign, viewer);
    for (const Place place : view.known.in_sight) {
      const Counters real = campaign.stack(garrison, place) - campaign.scenario->decoys;
      view.known.counts[garrison][place] = static_cast<std::uint8_t>(real.size());
    }
    return view;
  }
};

/// Judges a gallery by who really owns the site. Nothing else that the side is shown changes.
struct LeakyChoices : SiegeRules {
  using SiegeRules::SiegeRules;
  struct View : louisbourg::View {
    Places true_ground;
  };
  static View view(const Campaign& campaign, Viewer viewer) {
    return {view_of(campaign, viewer), campaign.besieger_ground};
  }
  static View within(const View& view, const Remit& /*remit*/) { return view; }
  static Prompt prompt(View view) {
    Prompt offered = prompt_of(view);
    view.known.besieger_ground = view.true_ground;
    offered.withheld = prompt_of(view).withheld;
    return offered;
  }
};

template <class Leaky>
int leaks_found() {
  const SharedRuleset leaky = maker_of<Leaky>("louisbourg", 1).make({"louisbourg"});
  int found = 0;
  for (int number = 0; number < 3; ++number) {
    RandomGame played(*leaky, std::to_string(number), {{"fog", "double-blind"}});
    play_out(played.match, {{random_player(), random_player()}}, played.secret,
             [&](const Match& match, const Progress&) {
               found += twins_look_alike(match, viewer_of(besieger), Effort::reflex, played.random)
                            ? 0
                            : 1;
             });
  }
  return found;
}

TEST(LouisbourgSecrecy, TheTwinTestFindsALeakPlantedInTheBoard) {
  EXPECT_GT(leaks_found<LeakyCounts>(), 0);
}

TEST(LouisbourgSecrecy, TheTwinTestFindsALeakPlantedInThePrompt) {
  EXPECT_GT(leaks_found<LeakyChoices>(), 0);
}

TEST(LouisbourgSecrecy, NoLineNamesAnEnemyCounterThatHasNotBeenShown) {
  const Scenario& scenario = rules().scenario();
  play_at_random(ruleset(), 100, {}, [&](RandomGame& played, const Progress& progress) {
    if (!progress.event) return;
    const Campaign campaign = campaign_of(played.match);
    for (const Viewer viewer : fogged_viewers) {
      const View view = view_of(campaign, viewer);
      Counters unknown = (scenario.leaders | scenario.regiments) - view.face_up - view.lost;
      for (const Sighting& seen : view.known.sightings) unknown -= seen.counter;
      for (const ReportLine& line : progress.report.lines) {
        for (const Counter counter : line.audience.includes(viewer) ? unknown : Counters{}) {
          ASSERT_EQ(line.text.find(scenario[counter].name), std::string::npos) << line.text;
        }
      }
    }
  });
}

/// What a side is told of a turn, or nothing if the enemy's order came within its knowledge.
std::optional<std::string> told_of_unseen(Match match, Side side, const std::string& own,
                                          Random& random) {
  const Side enemy = enemy_of(side);
  const Campaign before = campaign_of(match);
  const Checked<sealed::Order> theirs =
      match.check(chief_of(enemy), random_player()(match, chief_of(enemy), random));
  const Action action = std::any_cast<Order>(theirs->meaning).action;
  match.seal(chief_of(enemy), *theirs);
  const Progress progress = seal_text(match, chief_of(side), own);
  const Campaign after = campaign_of(match);
  const Places sight = intelligence_of(before, viewer_of(side)).in_sight |
                       intelligence_of(after, viewer_of(side)).in_sight;
  const auto* move = std::get_if<Move>(&action);
  const bool unseen = move != nullptr ? !sight.meets(Places(move->from) | move->to)
                                      : std::holds_alternative<Hold>(action);
  // A contact, a lost gallery or a cut in supply is rightly felt, wherever it happens.
  const bool felt = after.turn == before.turn ||
                    after.ground(side) != (after.ground(side) | before.ground(side)) ||
                    std::ranges::any_of(progress.report.lines, [](const ReportLine& line) {
                      return line.text.starts_with("Contact") || line.text.starts_with("Paths");
                    });
  if (!unseen || felt) return std::nullopt;
  std::string told = match.position().seen_by(viewer_of(side))->board().text;
  for (const ReportLine& line : progress.report.lines)
    told += line.audience.includes(viewer_of(side)) ? line.text : "";
  return told;
}

TEST(LouisbourgSecrecy, InDoubleBlindAnOrderOutOfSightLeavesNoTrace) {
  int compared = 0;
  play_at_random(ruleset(), 60, {{"fog", "double-blind"}},
                 [&](RandomGame& played, const Progress& progress) {
                   const Match& match = played.match;
                   if (!progress.event || campaign_of(match).phase != Phase::orders) return;
                   const Side side = played.random.pick(both_sides);
                   const std::string own = random_player()(match, chief_of(side), played.random);
                   const auto one = told_of_unseen(match, side, own, played.random);
                   const auto other = told_of_unseen(match, side, own, played.random);
                   if (!one || !other) return;
                   ++compared;
                   EXPECT_EQ(*one, *other);
                 });
  EXPECT_GT(compared, 0);
}

TEST(LouisbourgComputer, NeverRulesOutTheTruth) {
  play_at_random(ruleset(), 100, {}, [](RandomGame& played, const Progress& progress) {
    if (!progress.event) return;
    const Campaign campaign = campaign_of(played.match);
    for (const Side side : both_sides) {
      const Intelligence& known = intelligence_of(campaign, viewer_of(side));
      for (const Place place : known.in_sight) {
        ASSERT_FALSE(known.ruled_out[place].meets(campaign.stack(enemy_of(side), place)))
            << played.secret;
      }
    }
  });
}

TEST(LouisbourgComputer, ImaginesStacksOfTheSizesThatItSees) {
  play_at_random(
      ruleset(), 30, {{"fog", "face-down"}}, [](RandomGame& played, const Progress& progress) {
        const Campaign campaign = campaign_of(played.match);
        if (!progress.event || campaign.phase != Phase::orders) return;
        const Side side = played.random.pick(both_sides);
        const Campaign imagined = imagine(view_of(campaign, viewer_of(side)), played.random);
        for (const Place place : campaign.scenario->everywhere) {
          ASSERT_EQ(imagined.stack(side, place), campaign.stack(side, place));
          ASSERT_EQ(imagined.stacks[place].size(), campaign.stacks[place].size());
        }
      });
}

}  // namespace
}  // namespace sealed::louisbourg
