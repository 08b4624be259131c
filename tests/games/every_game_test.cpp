#include <gmock/gmock.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "cli/catalogue.hpp"
#include "engine/record.hpp"
#include "mail/in/instructions.hpp"
#include "mail/out/picture.hpp"
#include "tests/support/files.hpp"
#include "tests/support/twin.hpp"

// Listing a game in the catalogue enrols it in all of these.

namespace sealed {
namespace {

constexpr int seeded_games = 1000;
constexpr int commands_for_a_game = 75;
constexpr int fewest_games = 3;

bool offers(const Field& field, const Argument& argument) {
  if (argument.number) return argument.number >= field.min && argument.number <= field.max;
  if (argument.point) return field.extent.has_value();
  return std::ranges::all_of(argument.ids, [&](const std::string& id) {
    return std::ranges::count(field.options, id) > 0;
  });
}

bool offers(const Prompt& prompt, const Command& command) {
  return std::ranges::any_of(prompt.choices, [&](const Choice& choice) {
    return choice.verb == command.verb &&
           std::ranges::all_of(choice.fields, [&](const Field& field) {
             return command.has(field.name) ? offers(field, command.at(field.name))
                                            : field.optional;
           });
  });
}

class EveryGame : public testing::TestWithParam<const Game*> {
 protected:
  static const Game& game() { return *GetParam(); }

  /// Plays seeded games, half of each side's by the random player and half by the computer's
  /// reflex, and shows `visit` every position, with sealed orders and without. A game
  /// with long sheets of orders runs out of its count of commands before its count of games.
  template <class Visit>
  static void play(int games, Visit visit) {
    const int count = games_to_play(games);
    std::ptrdiff_t commands_left = std::ptrdiff_t{count} * commands_for_a_game;
    for (int number = 0;
         number < count && (commands_left > 0 || number < fewest_games) && !HasFailure();
         ++number) {
      SCOPED_TRACE("game " + std::to_string(number));
      RandomGame played(game(), std::to_string(number));
      const auto player = [&] {
        return played.random.chance(50) ? random_player() : computer_player(Effort::reflex);
      };
      const BySide<Player> players{{player(), player()}};
      visit(played, played.start);
      play_out(played.match, players, played.secret, [&](const Match&, const Progress& progress) {
        for (const auto& [side, text] : progress.event.value_or(Event{}).orders)
          commands_left -= std::ranges::count(text, '\n') + 1;
        visit(played, progress);
      });
    }
  }
};

TEST_P(EveryGame, EndsWithoutThrowingAndKeepsItsInvariants) {
  constexpr int most_decisions = 5000;
  play(seeded_games, [](RandomGame& played, const Progress&) {
    played.match.position().check_invariants();
    if (played.match.order_number(Side::first) + played.match.order_number(Side::second) >
        most_decisions) {
      throw std::runtime_error("the game does not end");
    }
  });
}

TEST_P(EveryGame, AcceptsItsDefaultAndNothingOutsideItsPrompt) {
  play(seeded_games, [](RandomGame& played, const Progress&) {
    const Match& match = played.match;
    const Side side = played.random.pick(both_sides);
    if (!match.asks(side)) return;
    const Prompt prompt = match.prompt(side);
    ASSERT_TRUE(match.check(side, prompt.default_)) << prompt.default_;
    const std::string legal = random_player()(match, side, played.random);
    EXPECT_EQ(match.check(side, legal)->text, legal);
    const Glossary& glossary = game().glossary();
    for (const std::string& text :
         {tampered(legal, glossary, played.random), played.random.pick(glossary.verbs()).example}) {
      const Checked<Order> order = match.check(side, text);
      for (const Command& command : order ? order->commands : Commands{})
        EXPECT_TRUE(offers(prompt, command)) << text;
    }
  });
}

TEST_P(EveryGame, HasOrdersThatCanBeMailedAndAMapThatCanBeDrawn) {
  play(50, [](RandomGame& played, const Progress& progress) {
    const Side side = played.random.pick(both_sides);
    if (progress.event && played.random.chance(played.match.outcome() ? 20 : 1)) {
      EXPECT_THAT(mail::png_of(played.match.position().seen_by(viewer_of(side))->briefing().map),
                  testing::StartsWith("\x89PNG"));
    }
    if (!played.match.asks(side)) return;
    const std::string order = random_player()(played.match, side, played.random);
    const auto read = mail::read_instructions(
        mail::own_words("Hello,\nIt’s been an age.\n" + order + "\nCheers,\nAnne"),
        game().glossary(), {"Anne"});
    ASSERT_TRUE(read) << read.error().reason;
    EXPECT_EQ(read->order, order);
  });
}

TEST_P(EveryGame, IsTheSameWhenReplayedOrSavedAndLoaded) {
  std::vector<Event> events;
  play(seeded_games, [&](RandomGame& played, const Progress& progress) {
    if (!progress.event) return;
    if (progress.event->kind == EventKind::start) events.clear();
    events.push_back(*progress.event);
    const Key seed = dice_seed(played.secret, "", "");
    // The game goes on from the loaded copy, so anything that saving drops will upset the replay.
    if (played.random.chance(10))
      played.match = Match::load(game(), seeded_dice(seed), played.match.save());
    if (played.match.outcome()) {
      EXPECT_EQ(replay({&game(), played.options, seed, events}).save(), played.match.save());
    }
  });
}

TEST_P(EveryGame, TellsNobodyWhatTheyCannotKnow) {
  play(seeded_games, [](RandomGame& played, const Progress&) {
    const Viewer viewer = played.random.pick(fogged_viewers);
    EXPECT_TRUE(twins_look_alike(played.match, viewer, Effort::reflex, played.random))
        << static_cast<int>(viewer);
  });
}

TEST_P(EveryGame, SuggestsTheSameWhateverTheSecretsAre) {
  play(10, [](RandomGame& played, const Progress&) {
    if (!played.random.chance(10)) return;
    EXPECT_TRUE(twins_look_alike(played.match, viewer_of(played.random.pick(both_sides)),
                                 Effort::considered, played.random));
  });
}

TEST_P(EveryGame, HasTwinsThatAViewerWithTheFogLiftedCanTellApart) {
  ByViewer<int> told_apart{};
  play(10, [&](RandomGame& played, const Progress&) {
    const auto whole = [](const Match& match) {
      return match.position().seen_by(Viewer::umpire)->board();
    };
    for (const Viewer viewer : fogged_viewers) {
      told_apart[viewer] +=
          whole(played.match) == whole(played.match.twin(viewer, played.random)) ? 0 : 1;
    }
  });
  for (const Viewer viewer : fogged_viewers) EXPECT_GT(told_apart[viewer], 0);
}

TEST_P(EveryGame, StillReplaysAStoredGameOfEachRulesVersion) {
  std::vector<int> versions;
  for (const auto& file : test_files("stored/records")) {
    if (!file.filename().string().starts_with(game().info().id)) continue;
    const auto record = verify_record(read_file(file), catalogue());
    ASSERT_TRUE(record) << file << ": " << record.error();
    versions.push_back(record->rules_version);
  }
  for (int version = 1; version <= game().info().rules_version; ++version)
    EXPECT_THAT(versions, testing::Contains(version));
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryGame, testing::ValuesIn(catalogue().current()),
                         [](const auto& entry) {
                           std::string name = entry.param->info().id;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace sealed
