#include <gtest/gtest.h>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "cli/catalogue.hpp"
#include "games/lincolnshire/campaign.hpp"
#include "tests/support/twin.hpp"

namespace sealed::lincolnshire {
namespace {

/// The charges that the Royalist general orders in a few battles.
int charges_of(pike::Temper temper) {
  const Ruleset& ruleset = **catalogue().find("lincolnshire");
  int charges = 0;
  for (int number = 0; number < 12; ++number) {
    RandomGame played(ruleset, std::to_string(number),
                      {{"length", "battle"}, {"battles", "online"}});
    auto campaign = from_json<Campaign>(played.match.position().save());
    campaign.battle.tempers[Side::second] = temper;
    Match match(ruleset, seeded_dice({}), ruleset.load(to_json(campaign)));
    const Player general = computer_player(Effort::reflex);
    play_out(match, {{general, general}}, played.secret,
             [&](const Match&, const Progress& progress) {
               for (const ReportLine& line : progress.report.lines)
                 charges += line.text.starts_with("Royalist") &&
                                    line.text.find(" charges ") != std::string::npos
                                ? 1
                                : 0;
             });
  }
  return charges;
}

TEST(ComputerGeneral, ChargesMoreTheBolderHeIs) {
  EXPECT_LT(charges_of(pike::Temper::cautious), charges_of(pike::Temper::bold));
}

}  // namespace
}  // namespace sealed::lincolnshire
