#include "cli/simulate.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <future>
#include <map>
#include <thread>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "cli/check.hpp"
#include "cli/usage_error.hpp"
#include "engine/computer/players.hpp"

namespace sealed {
namespace {

using Microseconds = std::int64_t;

struct Spread {
  std::int64_t least = 0;
  std::int64_t median = 0;
  std::int64_t most = 0;
};
BOOST_DESCRIBE_STRUCT(Spread, (), (least, median, most))

struct Summary {
  int games = 0;
  std::map<std::string, int> wins;
  int draws = 0;
  /// By the winner, or "draw", and then by the outcome's code.
  std::map<std::string, std::map<std::string, int>> ways;
  Spread turns;
  std::map<std::string, Spread> decisions;
};
BOOST_DESCRIBE_STRUCT(Summary, (), (games, wins, draws, ways, turns, decisions))

/// What one game adds to the summary. Times are shown in the table only, so that the JSON is the
/// same for the same seed.
struct Played {
  Outcome outcome;
  int turns = 0;
  BySide<int> decisions{};
  std::vector<Microseconds> thinking;
  std::vector<Microseconds> resolving;
};

/// `measure` gives one number for a game, or a list of them.
template <class Measure>
Spread spread_over(const std::vector<Played>& played, Measure measure) {
  std::vector<std::int64_t> values;
  for (const Played& game : played) {
    const std::vector<std::int64_t> own{std::invoke(measure, game)};
    values.insert(values.end(), own.begin(), own.end());
  }
  if (values.empty()) return {};
  std::ranges::sort(values);
  return {values.front(), values[values.size() / 2], values.back()};
}

std::pair<std::string, std::string> split_pair(const std::string& text, std::string_view form) {
  const auto equals = text.find('=');
  if (equals == std::string::npos) {
    throw UsageError(fmt::format("Write {}, not {}.", form, quoted_extract(text)));
  }
  return {single_line(text.substr(0, equals)), single_line(text.substr(equals + 1))};
}

template <class T>
T accepted(const Result<T, std::string>& result) {
  if (!result) throw UsageError(result.error());
  return *result;
}

SharedRuleset ruleset_named(const SimulateFlags& flags) {
  const auto built_in = catalogue().find(flags.scenario, flags.rules_version);
  const bool is_file = fold(flags.scenario).ends_with(".json") ||
                       (!built_in && std::filesystem::exists(flags.scenario));
  return is_file ? ruleset_in_file(flags.scenario, flags.rules_version) : accepted(built_in);
}

class Simulation {
 public:
  explicit Simulation(const SimulateFlags& flags) : flags_(&flags), ruleset_(ruleset_named(flags)) {
    Options given;
    for (const std::string& option : flags.options) {
      auto [key, value] = split_pair(option, "--option KEY=VALUE");
      given[key] = std::move(value);
    }
    options_ = accepted(settle_options(ruleset_->info().options, given));
    for (const std::string& player : flags.players) {
      const auto [side, kind] = split_pair(player, "--player SIDE=LEVEL");
      if (fold(kind) != "computer" && fold(kind) != "random" && !enum_named<Level>(fold(kind))) {
        throw UsageError(fmt::format(
            "A player is easy, normal, strong, computer or random, not {}.", quoted_extract(kind)));
      }
      kinds_[accepted(ruleset_->info().side_named(side))] = fold(kind);
    }
  }

  /// Each game has its own seed, so the number of threads makes no difference to the results.
  std::vector<Played> run() const {
    std::vector<Played> played(static_cast<std::size_t>(flags_->games));
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    const bool show_progress = isatty(STDERR_FILENO) != 0;
    const auto work = [&] {
      for (std::size_t index = next++; index < played.size(); index = next++) {
        played[index] = play(index);
        if (show_progress) fmt::print(stderr, "\r{} of {} games", ++done, flags_->games);
      }
    };
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    for (auto& worker : workers) worker.get();
    if (show_progress) fmt::print(stderr, "\r\033[K");
    return played;
  }

  Summary summarise(const std::vector<Played>& played) const {
    const RulesetInfo& info = ruleset_->info();
    Summary summary;
    summary.games = flags_->games;
    summary.turns = spread_over(played, &Played::turns);
    for (const Side side : both_sides) {
      summary.wins[info.sides[side].id] = 0;
      summary.decisions[info.sides[side].id] =
          spread_over(played, [&](const Played& game) { return game.decisions[side]; });
    }
    for (const Played& game : played) {
      const std::optional<Side> winner = game.outcome.winner;
      ++(winner ? summary.wins[info.sides[*winner].id] : summary.draws);
      ++summary.ways[winner ? info.sides[*winner].id : "draw"][game.outcome.code];
    }
    return summary;
  }

  void print_table(const std::vector<Played>& played) const {
    Summary summary = summarise(played);
    const auto row = [&](const std::string& id, std::string_view player, int wins) {
      std::vector<std::string> ways;
      for (const auto& [code, count] : summary.ways[id])
        ways.push_back(fmt::format("{} {}", code, count));
      fmt::print("{:<14}{:<10}{:>6}{:>7}%  {}\n", id, player, wins,
                 (200 * wins + summary.games) / (2 * summary.games), list_in_words(ways));
    };
    fmt::print("{}, {}\n\n{:<14}{:<10}{:>6}{:>10}  {}\n", ruleset_->info().title,
               counted(summary.games, "game"), "side", "player", "wins", "share", "by");
    for (const Side side : both_sides) {
      const std::string& id = ruleset_->info().sides[side].id;
      row(id, kinds_[side], summary.wins[id]);
    }
    if (summary.draws > 0) row("draw", "", summary.draws);

    fmt::print("\n{:<28}{:>10}{:>10}{:>10}\n", "", "least", "median", "most");
    const auto spread = [](const std::string& label, const Spread& values) {
      fmt::print("{:<28}{:>10}{:>10}{:>10}\n", label, values.least, values.median, values.most);
    };
    spread("turns", summary.turns);
    for (const auto& [id, decisions] : summary.decisions) spread(id + " decisions", decisions);
    spread("computer's answer, µs", spread_over(played, &Played::thinking));
    spread("resolving a reveal, µs", spread_over(played, &Played::resolving));
  }

 private:
  Played play(std::size_t index) const {
    using Clock = std::chrono::steady_clock;
    const std::string secret = fmt::format("{}/{}", flags_->seed, index);
    Played played;
    Clock::time_point mark;
    const auto lap = [&] {
      const auto since = std::exchange(mark, Clock::now());
      return std::chrono::duration_cast<std::chrono::microseconds>(mark - since).count();
    };
    const Player timed = [&](const Match& match, Headquarters hq, Random& random) {
      const Side side = side_of(hq);
      const bool computer = kinds_[side] != "random";
      const Level level = enum_named<Level>(kinds_[side]).value_or(Level::normal);
      lap();
      std::string text = (computer ? computer_player(level) : random_player())(match, hq, random);
      const Microseconds taken = lap();
      if (computer) played.thinking.push_back(taken);
      return text;
    };
    Progress start;
    Match match = Match::begin(*ruleset_, options_, seeded_dice(dice_seed(secret, "", "")), start);
    play_out(match, {{timed, timed}}, secret, [&](const Match&, const Progress& progress) {
      if (progress.event) played.resolving.push_back(lap());
    });
    played.outcome = match.outcome().value();
    played.turns = match.position().turn();
    for (const Side side : both_sides) played.decisions[side] = match.step(chief_of(side)) - 1;
    return played;
  }

  const SimulateFlags* flags_;
  SharedRuleset ruleset_;
  Options options_;
  BySide<std::string> kinds_{{"computer", "computer"}};
};

}  // namespace

int simulate(const SimulateFlags& flags) {
  const Simulation simulation(flags);
  const std::vector<Played> played = simulation.run();
  if (flags.json) {
    fmt::print("{}\n", to_json(simulation.summarise(played)));
  } else {
    simulation.print_table(played);
  }
  return 0;
}

}  // namespace sealed
