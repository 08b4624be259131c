#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/catalogue.hpp"
#include "post/english/instructions.hpp"
#include "tests/support/files.hpp"

namespace sealed::post {
namespace {

struct Trials {
  int lines = 0;
  int count = 0;
  std::vector<std::string> failures;
};

/// Each line is written below a good order, once straight below and once after a blank line.
Trials try_lines(const std::string& file, bool should_pass) {
  const std::vector<std::string> all{"louisbourg", "lincolnshire", "montrose",
                                     "sea-war",    "lexington",    "valley"};
  const std::string text = read_file(SEALED_TESTS_FOLDER "/mail/lines/" + file);
  std::vector<std::string> games;
  Trials trials;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with('['))
      games =
          line == "[every game]" ? all : std::vector{std::string(line.substr(1, line.size() - 2))};
    if (line.empty() || line.starts_with('#') || line.starts_with('[')) continue;
    ++trials.lines;
    for (const std::string& game : games) {
      const SharedRuleset ruleset = *catalogue().find(game);
      const auto is_as_it_should_be = [&](const char* order) {
        const auto read =
            read_instructions(own_words(order + std::string(line)), ruleset->glossary(), {"Anne"});
        return (read && read->order == "hold" && read->commands.empty()) == should_pass;
      };
      ++trials.count;
      if (!is_as_it_should_be("hold\n") || !is_as_it_should_be("hold\n\n"))
        trials.failures.emplace_back(game).append(": ").append(line);
    }
  }
  testing::Test::RecordProperty("lines", trials.lines);
  testing::Test::RecordProperty("trials", trials.count);
  testing::Test::RecordProperty("misjudged", list_in_words(trials.failures));
  return trials;
}

TEST(Talk, NearlyAlwaysGetsThrough) {
  const Trials trials = try_lines("talk.txt", true);
  EXPECT_GT(trials.lines, 200);
  EXPECT_LE(std::ssize(trials.failures) * 100, trials.count * 3) << list_in_words(trials.failures);
}

TEST(AMistypedOrder, IsNeverPassedOver) {
  const Trials trials = try_lines("slips.txt", false);
  EXPECT_GT(trials.lines, 200);
  EXPECT_EQ(list_in_words(trials.failures), "");
}

}  // namespace
}  // namespace sealed::post
