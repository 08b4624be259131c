// Searches seeded games for a few short ones that between them show everything in a game's rules,
// and prints them as scripts for scripts/store-playthroughs.js.
//
//     find-playthroughs SCENARIO GAMES

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "tests/support/any_order.hpp"
#include "tests/support/features.hpp"
#include "tests/support/twin.hpp"

namespace sealed {
namespace {

/// Once every feature is shown, games are added for their new kinds of report line, up to this.
constexpr std::size_t bytes_for_a_scenario = 200'000;
constexpr std::size_t bytes_of_an_empty_record = 1200;
/// Counted against each game besides its own, which favours a few games over many stubs.
constexpr std::size_t bytes_for_any_game = 10'000;
constexpr int worth_of_a_feature = 20;

struct Act {
  static constexpr bool sparse = true;
  std::string side{};
  std::string order{};
  bool mend = false;
  bool withdraw = false;
};
BOOST_DESCRIBE_STRUCT(Act, (), (side, order, mend, withdraw))

/// A game that is not over when its acts run out is resigned.
struct Script {
  std::string seed;
  Options options;
  std::vector<Act> acts{};
};
BOOST_DESCRIBE_STRUCT(Script, (), (seed, options, acts))

/// What was first seen by the end of an act, and how long the record then was.
struct Stage {
  Features fresh;
  std::size_t bytes = 0;
};

struct Candidate {
  Script script;
  std::vector<Stage> stages{};
};

/// A line's small words, without its names and numbers. Each branch of the rules has its own.
std::string wording_of(const ReportLine& line) {
  constexpr std::size_t most_words = 5;
  std::vector<std::string_view> words = split(line.text, " ,.:;()");
  std::erase_if(words, [](std::string_view word) {
    return word.size() < 4 ||
           !std::ranges::all_of(word, [](unsigned char c) { return std::islower(c) != 0; });
  });
  words.resize(std::min(words.size(), most_words));
  return fmt::format("line {}", fmt::join(words, " "));
}

std::string default_order(const Match& match, Headquarters hq, Random& /*random*/) {
  return match.prompt(hq).default_;
}

/// The result with the worst losses that the rules allow, for most of the units.
std::string massacre(std::string result, const Match& match, Headquarters hq, Random& random) {
  const Prompt prompt = match.prompt(hq);
  const auto losses = std::ranges::find(prompt.choices, "losses", &Choice::verb);
  if (losses == prompt.choices.end()) return result;
  for (const std::string& unit : losses->fields.front().options) {
    for (int lost = random.chance(90) ? losses->fields.back().max.value() : 0; lost > 0; --lost) {
      const std::string worse = fmt::format("{}\nlosses {} {}", result, unit, lost);
      if (!match.check(hq, worse)) continue;
      result = worse;
      break;
    }
  }
  return result;
}

/// The rarest endings need a war on the table that is bloodless, or all blood.
Player scorer(bool bloody, const Player& otherwise) {
  return [=](const Match& match, Headquarters hq, Random& random) {
    if (match.results().any_for(side_of(hq))) return std::string(confirm_verb);
    if (!match.at_table()) return otherwise(match, hq, random);
    const Prompt prompt = match.prompt(hq);
    std::string result = prompt.default_;
    while (result == prompt.default_ || !match.check(hq, result))
      result = any_command(prompt, match.ruleset().glossary(), random);
    return bloody ? massacre(result, match, hq, random) : result;
  };
}

Player any_player(Random& random) {
  std::vector<Player> players{random_player(), computer_player(Effort::reflex), default_order};
  players.push_back(scorer(random.chance(50), random.pick(players)));
  return [usual = random.pick(players), whims = random.below(20)](const Match& match,
                                                                  Headquarters hq, Random& stream) {
    return (stream.chance(whims) ? whimsical_player() : usual)(match, hq, stream);
  };
}

Candidate try_game(const Ruleset& ruleset, const std::string& seed) {
  RandomGame drawn(ruleset, seed, {{"deadline", "none"}, {"strict", "off"}, {"holidays", "14"}});
  Random& random = drawn.random;
  const BySide<Player> players{{any_player(random), any_player(random)}};
  // As the server makes a practice game's, so that it will roll and think the same.
  const std::string secret = to_hex(derive_key({"practice", "secret", seed}));
  Progress start;
  Match match = Match::begin(ruleset, drawn.options, seeded_dice(dice_seed(secret, "", "")), start);

  Candidate candidate{{seed, notable_options(ruleset.info().options, drawn.options)}};
  Stage stage{features_of(ruleset, drawn.options), bytes_of_an_empty_record};
  Features seen;
  const auto note = [&](const Progress& progress) {
    if (!progress.event) return;
    stage.bytes += to_json(*progress.event).size() + to_json(progress.report.rolls).size();
    Features shown = features_of(match, *progress.event, progress.report);
    for (const ReportLine& line : progress.report.lines) shown.insert(wording_of(line));
    for (const std::string& feature : shown) {
      if (seen.insert(feature).second) stage.fresh.insert(feature);
    }
  };
  note(start);
  while (!match.outcome()) {
    if (match.has_figures_to_mend() && random.chance(10)) {
      candidate.script.acts.push_back({.mend = true});
      note(match.mend());
    } else if (match.can_withdraw() && random.chance(10)) {
      const Side side = random.pick(both_sides);
      candidate.script.acts.push_back({.side = ruleset.info().sides[side].id, .withdraw = true});
      note(match.withdraw(side));
    } else {
      const Headquarters hq =
          chief_of(match.waits_for(chief_of(Side::first)) ? Side::first : Side::second);
      const std::string order = match.check(hq, players[side_of(hq)](match, hq, random))->text;
      candidate.script.acts.push_back({ruleset.info().key_of(hq), order});
      note(seal_text(match, hq, order));
    }
    // The server seals these without being asked.
    const auto carries_on = [&](Headquarters hq) {
      return match.waits_for(hq) && !match.position().lasting_order(hq).empty();
    };
    while (carries_on(chief_of(Side::first)) || carries_on(chief_of(Side::second))) {
      const Headquarters hq =
          chief_of(carries_on(chief_of(Side::first)) ? Side::first : Side::second);
      note(seal_text(match, hq, match.position().lasting_order(hq)));
    }
    while (const auto due = match.deputy_due())
      note(match.seal(*due, computer_order(match, *due, secret)));
    candidate.stages.push_back({std::exchange(stage.fresh, {}), stage.bytes});
  }
  return candidate;
}

/// The opening acts of one candidate.
struct Extract {
  const Candidate* from = nullptr;
  std::size_t acts = 0;
  double worth_for_its_bytes = 0;
};

template <class Worth>
Extract best_extract(const std::vector<Candidate>& candidates, Worth worth_of) {
  Extract best;
  for (const Candidate& candidate : candidates) {
    int worth = 0;
    std::size_t acts = 0;
    for (const Stage& stage : candidate.stages) {
      ++acts;
      for (const std::string& feature : stage.fresh) worth += worth_of(feature);
      const double rate = worth / static_cast<double>(stage.bytes + bytes_for_any_game);
      if (rate > best.worth_for_its_bytes) best = {&candidate, acts, rate};
    }
  }
  return best;
}

void print_scripts(const Ruleset& ruleset, int games) {
  std::vector<Candidate> candidates;
  candidates.reserve(static_cast<std::size_t>(games));
  for (int number = 0; number < games; ++number)
    candidates.push_back(try_game(ruleset, fmt::format("playthrough {}", number)));

  const Features wanted = features_of(ruleset);
  Features shown;
  std::vector<Script> scripts;
  for (std::size_t bytes = 0;;) {
    const Extract best = best_extract(candidates, [&](const std::string& feature) {
      if (shown.contains(feature)) return 0;
      return wanted.contains(feature) ? worth_of_a_feature : bytes < bytes_for_a_scenario ? 1 : 0;
    });
    if (best.from == nullptr) break;
    for (const Stage& stage : std::span(best.from->stages).first(best.acts))
      shown.insert(stage.fresh.begin(), stage.fresh.end());
    bytes += best.from->stages.at(best.acts - 1).bytes;
    scripts.emplace_back(best.from->script).acts.resize(best.acts);
  }
  for (const std::string& feature : wanted) {
    if (!shown.contains(feature)) fmt::print(stderr, "Not in a script: {}\n", feature);
  }
  fmt::print("{}\n", to_json(scripts));
}

}  // namespace
}  // namespace sealed

// NOLINTNEXTLINE(bugprone-exception-escape): the message of what is thrown is all that is wanted.
int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  sealed::print_scripts(**sealed::catalogue().find(arguments.at(0)), std::stoi(arguments.at(1)));
}
