#include <gtest/gtest.h>

#include <map>

#include "cli/catalogue.hpp"
#include "tests/support/twin.hpp"

namespace sealed::louisbourg {
namespace {

TEST(ComputerBesieger, CannotBeDrawnToOneBeach) {
  const Ruleset& ruleset = **catalogue().find("louisbourg");
  for (const char* deployment :
       {"deploy du-chambon, decoy-1, decoy-2 at flat-point; deploy d-ailleboust, decoy-3 at "
        "freshwater-cove",
        "deploy du-chambon, karrer, marines-1, marines-2, decoy-1, decoy-2 at flat-point; deploy "
        "beaubassin, town-militia-1, town-militia-2, outport-militia-1, outport-militia-2, decoy-3 "
        "at white-point"}) {
    RandomGame played(ruleset, "beaches", {{"fog", "face-down"}, {"battles", "quick"}});
    seal_text(played.match, chief_of(Side::second), deployment);
    std::map<std::string, int> landings;
    for (int game = 0; game < 200; ++game)
      ++landings[computer_player(Level::normal)(played.match, chief_of(Side::first),
                                                played.random)];
    for (const auto& [beach, count] : landings)
      EXPECT_LE(count, 200 * 70 / 100) << beach << " after " << deployment;
  }
}

TEST(ComputerGarrison, UsuallyLeavesItsAblestLeaderInCommand) {
  RandomGame played(**catalogue().find("louisbourg"), "leaders", {{"battles", "quick"}});
  int under_beaubassin = 0;
  for (int game = 0; game < 40; ++game) {
    const std::string sent =
        computer_player(Level::normal)(played.match, chief_of(Side::second), played.random);
    const auto is_sent = [&](const char* leader) { return sent.find(leader) != std::string::npos; };
    if (is_sent("du-chambon") && is_sent("d-ailleboust") && !is_sent("beaubassin"))
      ++under_beaubassin;
  }
  EXPECT_GT(under_beaubassin, 24);
}

}  // namespace
}  // namespace sealed::louisbourg
