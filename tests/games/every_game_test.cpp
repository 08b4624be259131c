#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "engine/match/examples.hpp"
#include "engine/match/record.hpp"
#include "post/english/intent.hpp"
#include "tests/support/any_order.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/random_campaign.hpp"
#include "tests/support/report_twins.hpp"
#include "tests/support/twin.hpp"

// Listing a game in the catalogue enrols each of its versions in all of these.

namespace sealed {
namespace {

constexpr int seeded_games = 100;
constexpr int commands_for_a_game = 75;
constexpr int fewest_games = 2;

bool offers(const Field& field, const Argument& argument) {
  if (argument.number) return argument.number >= field.min && argument.number <= field.max;
  if (argument.point) return field.extent.has_value();
  return std::ranges::all_of(argument.ids, [&](const std::string& id) {
    return field.any || (is_new_name(id) && (field.or_new || field.kind == FieldKind::name)) ||
           std::ranges::count(field.options, id) > 0;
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

/// For a game whose chart says how many turns it has.
bool is_on_its_last_turn(const Match& match) {
  const Json chart = Json::parse(match.ruleset().info().chart.text);
  return match.position().turn() == chart.find("turns").value().as<int>();
}

/// The checks on each position of one seeded game, with sealed orders and without.
class Inspection {
 public:
  struct Tally {
    std::ptrdiff_t commands = 0;
    int sloppy_orders_accepted = 0;
    int reports_compared = 0;
    int maps_drawn = 0;
    int suggestions_compared = 0;
    ByViewer<int> twins_told_apart{};
  };

  Inspection(const Ruleset& ruleset, int number, Tally& tally)
      : played_(ruleset, std::to_string(number)), tally_(&tally), thorough_(number % 10 == 0) {}

  /// Each side is played at random, by the computer's reflex, or with whims.
  void play() {
    const std::array kinds{random_player(), computer_player(Effort::reflex), whimsical_player()};
    const BySide<Player> players{{random().pick(kinds), random().pick(kinds)}};
    inspect(played_.start);
    play_out(played_.match, players, played_.secret,
             [&](const Match&, const Progress& progress) { inspect(progress); });
  }

 private:
  const Match& match() const { return played_.match; }
  /// With the names that only that side knows.
  const Glossary& glossary(Side side) {
    seen_ = match().position().seen_by(viewer_of(side));
    return seen_->glossary();
  }
  Random& random() { return played_.random; }

  void inspect(const Progress& progress) {
    ends_and_keeps_its_invariants();
    if (const Side side = random().pick(both_sides); match().asks(chief_of(side))) {
      accepts_its_default_and_nothing_outside_its_prompt(side);
      seals_only_what_reads_back_the_same(side);
      if (thorough_) has_orders_that_can_be_mailed(side);
      if (thorough_ && random().chance(30)) has_examples_that_can_be_copied_into_a_reply(side);
      if (match().at_table()) has_a_sheet_that_can_be_filled_in(side);
      if (match().results().any_for(side)) warns_of_a_result_that_ends_the_game(side);
    }
    tells_nobody_what_they_cannot_know(random().pick(fogged_viewers));
    if (thorough_) {
      if (random().chance(3) || match().outcome())
        has_a_map_that_can_be_drawn(random().pick(both_sides));
      if (random().chance(3) || tally_->suggestions_compared == 0)
        suggests_the_same_whatever_the_secrets(random().pick(both_sides));
      has_twins_that_differ_with_the_fog_lifted();
    }
    if (!progress.event) return;
    reports_to_nobody_what_their_board_hides(random().pick(fogged_viewers));
    is_the_same_when_replayed_or_saved_and_loaded(*progress.event);
    for (const auto& [side, text] : progress.event->orders)
      tally_->commands += std::ranges::count(text, '\n') + 1;
  }

  void ends_and_keeps_its_invariants() const {
    constexpr int most_decisions = 5000;
    match().position().check_invariants();
    if (match().order_number(chief_of(Side::first)) + match().order_number(chief_of(Side::second)) >
        most_decisions)
      throw std::runtime_error("the game does not end");
  }

  void accepts_its_default_and_nothing_outside_its_prompt(Side side) {
    const Prompt prompt = match().prompt(chief_of(side));
    ASSERT_TRUE(match().check(chief_of(side), prompt.default_)) << prompt.default_;
    const std::string legal = random_player()(match(), chief_of(side), random());
    // A bare `confirm` is written down with the battles that it is for.
    EXPECT_THAT(match().check(chief_of(side), legal)->text,
                legal == confirm_verb ? testing::Matcher<std::string>(testing::StartsWith(legal))
                                      : testing::Eq(legal));
    const Glossary& words = glossary(side);
    for (const std::string& text :
         {tampered(legal, words, random()), random().pick(words.verbs()).example}) {
      const Checked<Order> order = match().check(chief_of(side), text);
      for (const Command& command : order ? order->commands : Commands{})
        EXPECT_TRUE(offers(prompt, command)) << text;
    }
  }

  void seals_only_what_reads_back_the_same(Side side) {
    const Prompt prompt = match().prompt(chief_of(side));
    const Glossary& words = glossary(side);
    for (int tries = 0; tries < 4; ++tries) {
      const std::string text = sloppy(any_command(prompt, words, random()), words, random());
      const Checked<Order> order = match().check(chief_of(side), text);
      if (!order) continue;
      ++tally_->sloppy_orders_accepted;
      EXPECT_FALSE(has_blank(order->text)) << text;
      const Checked<Order> stored = match().recall(chief_of(side), order->text);
      ASSERT_TRUE(stored) << text;
      EXPECT_EQ(stored->text + stored->words + to_json(stored->commands),
                order->text + order->words + to_json(order->commands))
          << text;
    }
  }

  void has_examples_that_can_be_copied_into_a_reply(Side side) {
    const Prompt prompt = match().prompt(chief_of(side));
    const std::vector<Example> examples = examples_for(*seen_, prompt);
    EXPECT_FALSE(examples.empty()) << prompt.title;
    for (const auto& [verb, text] : examples) {
      const bool stands = std::ranges::find(prompt.choices, verb, &Choice::verb)->standing;
      EXPECT_NE(mailed(side, (stands ? prompt.default_ : "") + "\n→ " + text), "") << text;
    }
  }

  /// The order that the reply would seal at once, if any.
  std::string mailed(Side side, const std::string& typed) {
    const post::Intent intent =
        post::intent_of({.lines = post::own_words(typed)},
                        Desk::for_orders(match(), chief_of(side), seen_), {{"Anne"}});
    return intent.faults.empty() && intent.doubts.empty() ? intent.instructions.order : "";
  }

  void has_orders_that_can_be_mailed(Side side) {
    const std::string order = random_player()(match(), chief_of(side), random());
    EXPECT_EQ(mailed(side, "Hello,\nIt’s been an age.\n" + order + "\nCheers,\nAnne"), order);
  }

  /// A client knows an entered result's figures by the lines of the blanks.
  void has_a_sheet_that_can_be_filled_in(Side side) {
    std::vector<SheetBlank> blanks;
    for (const BattleSheet& sheet : match().position().seen_by(viewer_of(side))->sheets()) {
      std::ranges::copy(sheet.verdicts, std::back_inserter(blanks));
      for (const SheetForce& force : sheet.forces) {
        for (const auto& units : {force.leaders, force.units}) {
          for (const SheetUnit& unit : units)
            std::ranges::copy(unit.blanks, std::back_inserter(blanks));
        }
      }
    }
    const std::string result = random_player()(match(), chief_of(side), random());
    for (const std::string_view line : lines_of(result)) {
      const auto writes_it = [&](const SheetBlank& blank) {
        return blank.most ? line.starts_with(blank.line + ' ') : line == blank.line;
      };
      EXPECT_TRUE(std::ranges::any_of(blanks, writes_it) || line.ends_with(" afloat") ||
                  line == confirm_verb || line.starts_with(quick_verb))
          << line;
    }
  }

  void warns_of_a_result_that_ends_the_game(Side side) {
    const auto is_quick = [](const Results::Entry& entry) {
      return entry.proposal && entry.proposal->is_quick();
    };
    if (std::ranges::any_of(match().results().entries(), is_quick)) return;
    const auto lacks_a_result = [](const Results::Entry& entry) { return !entry.proposal; };
    if (std::ranges::any_of(match().results().entries(), lacks_a_result) ||
        match().results().any_for(enemy_of(side)))
      return;
    const Order confirmation = *match().check(chief_of(side), confirm_verb);
    const std::string warning = match().remarks(chief_of(side), confirmation).ending;
    Match confirmed = match();
    confirmed.seal(chief_of(side), confirmation);
    const auto outcome = confirmed.outcome();
    // Montrose's cards can end his campaign in the turns that follow by themselves.
    const bool is_by_chance = outcome && confirmed.position().turn() > match().position().turn() &&
                              is_one_of(outcome->code, {"melted", "time"});
    // A club's campaign can also end by what happens out of sight: a capital that is taken, or
    // troops that starve. So can a siege that has become hopeless.
    const bool is_unforeseeable =
        outcome &&
        ((match().ruleset().spec().rules == campaign_rules && ends_whatever_the_result(side)) ||
         (outcome->code == "held" && !is_on_its_last_turn(confirmed)));
    EXPECT_TRUE(!outcome || is_by_chance || is_unforeseeable || !warning.empty())
        << outcome->reason;
    // A beaten landing may first be asked where it retreats to.
    EXPECT_TRUE(outcome || !warning.starts_with(ends_the_game("")) ||
                match().position().turn() == 1)
        << warning;
  }

  /// Before the last turn, and though nobody were beaten or hurt.
  bool ends_whatever_the_result(Side side) const {
    std::string harmless;
    for (const std::string& battle : match().position().battles())
      harmless += fmt::format("undecided at {}\n", battle);
    Match other(match().ruleset(), seeded_dice({}), match().position().clone());
    seal_text(other, chief_of(side), harmless);
    seal_text(other, chief_of(enemy_of(side)), confirm_verb);
    return other.outcome() && (other.outcome()->code != "points" || !is_on_its_last_turn(other));
  }

  void has_a_map_that_can_be_drawn(Side side) {
    ++tally_->maps_drawn;
    EXPECT_TRUE(is_drawn_whole(match().position().seen_by(viewer_of(side))->briefing().map));
  }

  void tells_nobody_what_they_cannot_know(Viewer viewer) {
    EXPECT_TRUE(twins_look_alike(match(), viewer, Effort::reflex, random()))
        << static_cast<int>(viewer);
  }

  void suggests_the_same_whatever_the_secrets(Side side) {
    tally_->suggestions_compared += match().asks(chief_of(side)) ? 1 : 0;
    EXPECT_TRUE(twins_look_alike(match(), viewer_of(side), Effort::normal, random()));
  }

  void has_twins_that_differ_with_the_fog_lifted() {
    const auto whole = [](const Match& one) {
      return one.position().seen_by(Viewer::all_seeing)->board();
    };
    for (const Viewer viewer : fogged_viewers) {
      int& told_apart = tally_->twins_told_apart[viewer];
      if (told_apart == 0 && whole(match()) != whole(match().twin(viewer, random()))) ++told_apart;
    }
  }

  void reports_to_nobody_what_their_board_hides(Viewer viewer) {
    const auto lines = lines_of_twins(match(), viewer, random());
    if (!lines) return;
    ++tally_->reports_compared;
    EXPECT_EQ(lines->first, lines->second) << static_cast<int>(viewer);
  }

  void is_the_same_when_replayed_or_saved_and_loaded(const Event& event) {
    events_.push_back(event);
    const Ruleset& ruleset = match().ruleset();
    const Key seed = dice_seed(played_.secret, "", "");
    // The game goes on from the loaded copy, so anything that saving drops will upset the replay.
    if (random().chance(10))
      played_.match = Match::load(ruleset, seeded_dice(seed), match().save());
    if (match().outcome()) {
      EXPECT_EQ(replay({ruleset.shared_from_this(), played_.options, seed, events_}).save(),
                match().save());
    }
  }

  RandomGame played_;
  Tally* tally_;
  std::shared_ptr<const Perspective> seen_;
  /// The five slowest checks are made in one game of ten.
  bool thorough_;
  std::vector<Event> events_;
};

void expect_every_check_was_made(const Inspection::Tally& tally) {
  const std::map<std::string, std::ptrdiff_t> counts{
      {"commands", tally.commands},
      {"sloppy_orders_accepted", tally.sloppy_orders_accepted},
      {"reports_compared", tally.reports_compared},
      {"maps_drawn", tally.maps_drawn},
      {"suggestions_compared", tally.suggestions_compared}};
  for (const auto& [name, count] : counts) {
    EXPECT_GT(count, 0) << name;
    testing::Test::RecordProperty(name, std::to_string(count));
  }
  for (const Viewer viewer : fogged_viewers) EXPECT_GT(tally.twins_told_apart[viewer], 0);
}

class EveryGame : public testing::TestWithParam<SharedRuleset> {
 protected:
  static const Ruleset& ruleset() { return *GetParam(); }
};

// A game with long sheets of orders runs out of its count of commands before its count of games.
TEST_P(EveryGame, PassesEveryCheckAtEveryStepOfSeededGames) {
  const int games = std::max(games_to_play(seeded_games), fewest_games);
  Inspection::Tally tally;
  for (int number = 0; number < games && !HasFailure(); ++number) {
    if (number >= fewest_games && tally.commands > std::ptrdiff_t{games} * commands_for_a_game)
      break;
    SCOPED_TRACE("game " + std::to_string(number));
    Inspection(ruleset(), number, tally).play();
  }
  expect_every_check_was_made(tally);
}

TEST(GeneratedCampaigns, PassEveryCheckAtEveryStep) {
  Inspection::Tally tally;
  for (int seed = 0; seed < std::max(games_to_play(120), 10) && !HasFailure(); ++seed) {
    SCOPED_TRACE("campaign " + std::to_string(seed));
    Inspection(*ruleset_of(random_campaign(seed)), seed, tally).play();
  }
  expect_every_check_was_made(tally);
}

TEST(OwnRegiments, PassEveryCheckAtEveryStep) {
  Inspection::Tally tally;
  Random random(Key{});
  const std::array<std::string, 6> names{
      "Foot", "Green Hill", "Stand and Retreat", "Régiment d’Artois", "=1+", "Waldo’s"};
  const std::array<std::string, 3> qualities{"militia", "trained", "elite"};
  for (int game = 0; game < std::max(games_to_play(28), 14) && !HasFailure(); ++game) {
    std::string rows = R"({"side":"French","name":"Montcalm","kind":"leader"})";
    const int americans = 1 + game % 14;
    for (int number = 0; number < americans + (game % 3 == 0 ? 14 : 1 + game % 5); ++number) {
      rows += fmt::format(R"(,{{"side":"{}","name":"{} {}","strength":{},"quality":"{}"}})",
                          number < americans ? "american" : "french", random.pick(names), number,
                          1 + (game * number * 7) % 24, random.pick(qualities));
    }
    SCOPED_TRACE(rows);
    const auto ruleset =
        catalogue().make({"louisbourg", 2, Json::parse(R"({"counters":[)" + rows + "]}").text()});
    ASSERT_TRUE(ruleset) << ruleset.error();
    Inspection(**ruleset, game, tally).play();
  }
  expect_every_check_was_made(tally);
}

TEST_P(EveryGame, HasATwinTestThatFindsALeakPlantedInItsLines) {
  bool found = false;
  for (int number = 0; number < 20 && !found; ++number) {
    RandomGame played(ruleset(), std::to_string(number));
    Match leaky = with_a_leak_in_its_lines(played.match, seeded_dice(derive_key({played.secret})));
    while (!found && !leaky.outcome()) {
      const auto lines = lines_of_twins(leaky, played.random.pick(fogged_viewers), played.random);
      found = lines && lines->first != lines->second;
      const Side side = leaky.lacks(chief_of(Side::first)) ? Side::first : Side::second;
      seal_text(leaky, chief_of(side), random_player()(leaky, chief_of(side), played.random));
    }
  }
  EXPECT_TRUE(found);
}

// With the options that two people would have, since in solo Montrose only he has a choice to make.
TEST_P(EveryGame, HasAComputerThatBeatsRandomOrders) {
  const int games = games_to_play(3);
  const Options options = *settle_options(ruleset().info().options, {}, true);
  int wins = 0;
  for (const Side computer : both_sides) {
    for (int number = 0; number < games; ++number) {
      RandomGame played(ruleset(), "against random " + std::to_string(number), options);
      BySide<Player> players{{random_player(), random_player()}};
      players[computer] = computer_player(Effort::normal);
      play_out(played.match, players, played.secret);
      wins += played.match.outcome().value().winner == computer ? 1 : 0;
    }
  }
  // Two random players would share the wins evenly.
  EXPECT_GE(wins, 2 * games * 5 / 6);
}

TEST_P(EveryGame, StillReplaysItsStoredRecords) {
  const RulesetInfo& info = ruleset().info();
  int replayed = 0;
  for (const auto& file : test_files("stored/records")) {
    const std::string name = file.stem().string();
    if (!name.starts_with(info.id) || !name.ends_with('-' + std::to_string(info.rules_version)))
      continue;
    const auto record = verify_record(read_file(file), catalogue());
    ASSERT_TRUE(record) << file << ": " << record.error();
    EXPECT_EQ(record->rules_version, info.rules_version);
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryGame, testing::ValuesIn(catalogue().every_version()),
                         test_name_for_game);

}  // namespace
}  // namespace sealed
