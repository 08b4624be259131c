#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mail_desk.hpp"

namespace sealed::post {
namespace {

struct Trials {
  int count = 0;
  /// Those in which the order above was sealed at once, and the line did nothing.
  std::vector<std::string> passed_over;
  int refused = 0;
};

/// Each line is written below "hold", in a position of each game that it suits.
Trials try_lines(const std::string& file) {
  const std::map<std::string, std::string> positions{
      {"[louisbourg]", "louisbourg-american-march"}, {"[lincolnshire]", "lincolnshire-battle"},
      {"[montrose]", "montrose-royalist"},           {"[sea-war]", "sea-war-opening"},
      {"[lexington]", "lexington-advance"},          {"[valley]", "valley-confederate"}};
  const std::string text = read_file(SEALED_TESTS_FOLDER "/mail/lines/" + file);
  std::string_view heading;
  Trials trials;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with('[')) heading = line;
    if (line.empty() || line.starts_with('#') || line.starts_with('[')) continue;
    for (const auto& [game, position] : positions) {
      if (heading != game && heading != "[every game]") continue;
      const Intent intent = MailDesk::at(position).read("hold\n" + std::string(line));
      ++trials.count;
      trials.refused += intent.faults.empty() ? 0 : 1;
      if (intent.faults.empty() && intent.doubts.empty() && intent.resigning == Resigning::no &&
          intent.instructions.order == "hold" && intent.instructions.commands.empty() &&
          !intent.passed_over.empty())
        trials.passed_over.push_back(fmt::format("{} {}", game, line));
    }
  }
  fmt::print("{}: of {}, {} passed over and {} refused\n", file, trials.count,
             trials.passed_over.size(), trials.refused);
  return trials;
}

TEST(Talk, HardlyEverRefusesAReply) {
  const Trials trials = try_lines("talk.txt");
  EXPECT_GT(trials.count, 2000);
  EXPECT_LE(trials.refused * 100, trials.count);
}

/// Those that are passed over have no word of their game in them, as “*east” has none in the
/// Valley.
TEST(AMistypedOrder, IsHardlyEverPassedOver) {
  const Trials trials = try_lines("slips.txt");
  EXPECT_GT(trials.count, 1000);
  EXPECT_LE(std::ssize(trials.passed_over) * 100, trials.count)
      << list_in_words(trials.passed_over);
}

}  // namespace
}  // namespace sealed::post
